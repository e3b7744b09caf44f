package dev.footwork.workbench.model.link;

import dev.footwork.files.GameRecording;
import dev.footwork.files.GameTrace;
import dev.footwork.files.NamedTake;
import dev.footwork.replay.Side;
import dev.footwork.replay.Take;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.jobs.Errands;
import dev.footwork.workbench.model.play.Player;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Plays the takes that games have recorded, and knows the game's trace of the take that is on show. */
public final class GameRecordings {
    private final Player player;
    private final Errands errands;
    private final Notices notices;

    /** A trace is kept for as long as the list or the history holds its take, under whatever name. */
    private final Map<Take, GameTrace> traces = new WeakHashMap<>();

    private final ReadOnlyObjectWrapper<Optional<GameTrace>> shown = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Gap>> gap = new ReadOnlyObjectWrapper<>(Optional.empty());

    public GameRecordings(Player player, Errands errands, Notices notices) {
        this.player = player;
        this.errands = errands;
        this.notices = notices;
        player.takeProperty().subscribe(this::followTake);
        player.modeProperty().subscribe(this::followTake);
        shown.subscribe(() -> gap.set(Optional.empty()));
        player.tracesProperty().subscribe(this::measure);
    }

    public ReadOnlyObjectProperty<Optional<GameTrace>> shownProperty() {
        return shown.getReadOnlyProperty();
    }

    /** How far the game gets from the leader. It is empty until the take has been played. */
    public ReadOnlyObjectProperty<Optional<Gap>> gapProperty() {
        return gap.getReadOnlyProperty();
    }

    /**
     * Reads on a worker, and then plays the take. The side leads, because a follower's run is bent by its rejoining.
     * If a file is bad, nothing changes and {@code opened} is not run.
     */
    public void open(Path traceFile, Side side, Runnable opened) {
        errands.start("Reading " + traceFile.getFileName(), progress -> GameRecording.read(traceFile), recording -> {
            NamedTake take = show(recording.take(), recording.trace(), side);
            notices.inform("The game's recording is listed as " + take.name() + ".");
            opened.run();
        });
    }

    /** Lists a take and plays it, with a line that goes with it. Returns the take as it is listed. */
    public NamedTake show(NamedTake read, GameTrace line, Side leader) {
        NamedTake take = list(read);
        traces.remove(take.take());
        traces.put(take.take(), line);
        player.setLeader(leader);
        player.review(take);
        followTake();
        return take;
    }

    /** A take that is listed already is not listed twice. */
    private NamedTake list(NamedTake read) {
        return player.takes().own().stream()
                .filter(listed ->
                        listed.take().equals(read.take()) && listed.level().equals(read.level()))
                .findFirst()
                .orElseGet(() -> player.takes().keepForNow(read.named(freeName(read.name(), 1))));
    }

    /** A game gives every recording the same name. */
    private String freeName(String name, int number) {
        String numbered = number == 1 ? name : name + " " + number;
        return player.takes().all().stream().anyMatch(take -> take.name().equals(numbered))
                ? freeName(name, number + 1)
                : numbered;
    }

    private void followTake() {
        shown.set(
                player.isLive()
                        ? Optional.empty()
                        : Optional.ofNullable(
                                traces.get(player.takeProperty().get().take())));
    }

    private void measure() {
        gap.set(shown.get().map(game -> Gap.between(game, player.leader(), player.leadersTrace())));
    }
}
