package dev.footwork.workbench.model.play;

import dev.footwork.files.Library;
import dev.footwork.files.NamedTake;
import dev.footwork.workbench.model.Notices;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The built-in takes, and then the user's. Of those that were never named or saved, only the latest are kept. */
public final class TakeList {
    /** Only this many unnamed recordings are kept, which bounds the memory that they use. */
    static final int MAX_RECORDED = 20;

    private final ObservableList<NamedTake> takes = FXCollections.observableArrayList(
            Library.TAKES.stream().map(Library::namedTake).toList());
    private final ObservableList<NamedTake> view = FXCollections.unmodifiableObservableList(takes);

    /** The takes that may be dropped, oldest first. */
    private final List<NamedTake> recordings = new ArrayList<>();

    private final Notices notices;
    private int recorded;

    TakeList(Notices notices) {
        this.notices = notices;
    }

    public ObservableList<NamedTake> all() {
        return view;
    }

    /** The takes that are not built in. */
    public List<NamedTake> own() {
        return List.copyOf(takes.subList(Library.TAKES.size(), takes.size()));
    }

    public boolean isBuiltIn(NamedTake take) {
        return takes.subList(0, Library.TAKES.size()).contains(take);
    }

    public boolean isRecording(NamedTake take) {
        return recordings.contains(take);
    }

    /** "Take 1", "Take 2" and so on, passing over any name that is in use. */
    String nextName() {
        String name = "Take " + ++recorded;
        return takes.stream().anyMatch(take -> take.name().equals(name)) ? nextName() : name;
    }

    /** Lists a take as a recording, which is dropped once there are too many newer ones. */
    public NamedTake keepForNow(NamedTake take) {
        if (!takes.contains(take)) {
            takes.add(take);
            recordings.add(take);
        }
        if (recordings.size() > MAX_RECORDED) {
            NamedTake dropped = recordings.get(0);
            remove(dropped);
            notices.inform("%s was dropped: the latest %d recordings are kept. Name a take to keep it."
                    .formatted(dropped.name(), MAX_RECORDED));
        }
        return take;
    }

    public NamedTake keep(NamedTake take) {
        if (!takes.contains(take)) {
            takes.add(take);
        }
        recordings.remove(take);
        return take;
    }

    void replaceOwn(UnaryOperator<NamedTake> change) {
        recordings.replaceAll(change);
        takes.subList(Library.TAKES.size(), takes.size()).replaceAll(change);
    }

    /** A built-in take stays. */
    public void remove(NamedTake take) {
        if (!isBuiltIn(take)) {
            takes.remove(take);
            recordings.remove(take);
        }
    }
}
