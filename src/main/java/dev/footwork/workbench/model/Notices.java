package dev.footwork.workbench.model;

import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;

/** What the window has to tell the user. */
public final class Notices {
    private final ReadOnlyStringWrapper news = new ReadOnlyStringWrapper("");
    private String standingNews = "";
    private Consumer<Question> asker = question -> complain(question.title());
    private final ReadOnlyStringWrapper problem = new ReadOnlyStringWrapper("");

    /** The text for the status bar. */
    public ReadOnlyStringProperty newsProperty() {
        return news.getReadOnlyProperty();
    }

    /** The text for the banner, or an empty one. It stays until it is dismissed or a later action succeeds. */
    public ReadOnlyStringProperty problemProperty() {
        return problem.getReadOnlyProperty();
    }

    public void inform(String message) {
        news.set(message);
    }

    /** News that stays true, and comes back whenever other news goes out of date. */
    public void informForGood(String message) {
        standingNews = message;
        inform(message);
    }

    public void outdateNews() {
        news.set(standingNews);
    }

    public void complain(String message) {
        problem.set(message);
    }

    /** Tells of a failure that is Footwork's own fault, in work that ran in the background. */
    public void reportFault(Throwable fault) {
        String cause = fault instanceof OutOfMemoryError ? "Footwork ran out of memory" : fault.toString();
        complain("Some work in the background failed and was left undone (" + cause + "). Your settings are safe."
                + " Whatever is marked as out of date stays so until the next change.");
    }

    public void ask(Question question) {
        asker.accept(question);
    }

    /** Sets the view that puts questions to the user. */
    public void askThrough(Consumer<Question> view) {
        asker = view;
    }

    public void dismissProblem() {
        problem.set("");
    }
}
