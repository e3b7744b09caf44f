package dev.footwork.workbench.model.reach;

import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;
import dev.footwork.lab.reach.Access;
import dev.footwork.lab.reach.Reach;
import dev.footwork.lab.reach.ReachMap;
import dev.footwork.lab.reach.ground.Place;
import dev.footwork.replay.Side;
import dev.footwork.report.ReachPaint;
import dev.footwork.workbench.model.jobs.Errand;
import dev.footwork.workbench.model.jobs.Errands;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Keeps the search of one side up to date, and paints the ground as it is found. */
final class SideSearch {
    /** The picture of a search under way is renewed at most this often, and takes at most a fifth of the time. */
    private static final long NANOS_APART = 400_000_000L;

    private static final int REST_FOR_EACH_PAINTING = 4;

    /** A finished search. */
    record Answer(Reach reach, ReachMap map, Painting painting, List<Place> traps) {}

    final ObjectProperty<Painting> painting = new SimpleObjectProperty<>(Painting.NONE);
    final ObjectProperty<Optional<Answer>> answer = new SimpleObjectProperty<>(Optional.empty());

    private final Side side;
    private final Errands errands;
    private Reach.@Nullable Question asked;
    private @Nullable Errand errand;

    SideSearch(Side side, Errands errands) {
        this.side = side;
        this.errands = errands;
    }

    /** Drops what is known of any other question. */
    void expect(Reach.Question question) {
        if (!question.equals(asked)) {
            forget();
            asked = question;
        }
    }

    /** Starts the search for the expected question, unless it has been started. */
    void start() {
        Reach.Question question = asked;
        if (errand == null && question != null) {
            errand = errands.start(
                    "Finding where " + side + " can go", progress -> search(question, progress), found -> {
                        painting.set(found.painting);
                        answer.set(Optional.of(found));
                    });
        }
    }

    /** Whether the search was cancelled or refused. */
    boolean hasGivenUp() {
        return errand != null && !errand.runningProperty().get() && answer.get().isEmpty();
    }

    void forget() {
        Optional.ofNullable(errand).ifPresent(Errand::cancel);
        errand = null;
        asked = null;
        answer.set(Optional.empty());
        painting.set(Painting.NONE);
    }

    private Answer search(Reach.Question question, Progress progress) throws BadInputException {
        AtomicLong due = new AtomicLong(System.nanoTime());
        Reach reach = question.answer(progress, map -> {
            long start = System.nanoTime();
            if (start - due.get() >= 0) {
                Painting soFar = Painting.soFar(map.get());
                errands.threads().ui().execute(() -> show(question, soFar));
                long end = System.nanoTime();
                due.set(end + Math.max(NANOS_APART, REST_FOR_EACH_PAINTING * (end - start)));
            }
        });
        ReachMap map = reach.map();
        return new Answer(reach, map, Painting.of(ReachPaint.of(map)), map.places(Access.TRAP));
    }

    private void show(Reach.Question question, Painting soFar) {
        if (question.equals(asked) && answer.get().isEmpty()) {
            painting.set(soFar);
        }
    }
}
