package dev.footwork.workbench.model.play;

import dev.footwork.files.LevelSource;
import dev.footwork.files.NamedTake;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Clips;
import dev.footwork.replay.Run;
import dev.footwork.replay.Side;
import dev.footwork.replay.Take;
import dev.footwork.replay.Trace;
import dev.footwork.workbench.model.History;
import dev.footwork.workbench.model.Notices;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The actions on the take under review. In Play each one pauses first, and then acts on what was just played. */
public final class Review {
    private static final String JUMP_NAME = "Last jump";

    private final Player player;
    private final Levels levels;
    private final Notices notices;
    private final History history;
    private @Nullable NamedTake lastJump;

    public Review(Player player, Levels levels, History history, Notices notices) {
        this.history = history;
        this.player = player;
        this.levels = levels;
        this.notices = notices;
    }

    /** Moves the cursor to the leader's next tick. */
    public void stepForward() {
        player.pause();
        withTrace(trace -> player.seek(trace.time(Math.min(trace.rows() - 1, trace.rowAt(player.time()) + 1))));
    }

    public void stepBack() {
        player.pause();
        withTrace(trace -> player.seek(trace.time(trace.rowAt(player.time() - 2 * Run.TIME_TOLERANCE))));
    }

    /** If the new start is past the loop's end, the loop runs to the end of the take. */
    public void loopFrom(double seconds) {
        double end = loop().max();
        player.transport().setLoop(seconds, end > seconds ? end : player.duration(), player.duration());
    }

    public void loopUntil(double seconds) {
        double start = loop().min();
        player.transport().setLoop(start < seconds ? start : 0, seconds, player.duration());
    }

    /** Makes a take of the loop. The whole one stays in the list. */
    public void trim() {
        Range loop = loop();
        if (player.transport().loopProperty().get().isEmpty()) {
            notices.inform("Mark the part to keep first: drag the flags on the timeline, or press [ and ].");
            return;
        }
        withTrace(trace -> showTrimmed(Clips.trim(player.takeSoFar(), trace, loop.min(), loop.max())));
    }

    private void showTrimmed(Take part) {
        NamedTake whole = current();
        NamedTake trimmed = list(whole.name() + ", trimmed", part);
        history.perform(() -> player.review(player.takes().keepForNow(trimmed)), () -> {
            player.takes().remove(trimmed);
            player.review(player.takes().keepForNow(whole));
        });
        notices.inform("Trimmed to " + Decimals.fixed(part.duration(), 2) + " s. The whole take is still in the list.");
    }

    /** Loops the last jump before the cursor, from a second before its press. */
    public void reviewLastJump() {
        if (!player.isLive() && current().equals(lastJump)) {
            player.reviewHere(current());
            return;
        }
        double cursor = player.time();
        withTrace(trace -> Clips.jumpBefore(player.takeSoFar(), trace, cursor)
                .ifPresentOrElse(this::showJump, () -> notices.inform("There is no jump in this take.")));
    }

    /** Naming a take protects it from being dropped. Naming a built-in take makes a copy of it. */
    public void rename(String name) {
        NamedTake take = paused();
        if (!name.isBlank()) {
            NamedTake renamed = take.named(name.strip());
            history.perform(() -> replace(take, renamed), () -> replace(renamed, take));
        }
    }

    public void delete() {
        NamedTake take = paused();
        if (player.takes().isBuiltIn(take)) {
            notices.inform(take.name() + " is built in, and cannot be deleted.");
            return;
        }
        history.perform(() -> unlist(take), () -> player.review(player.takes().keep(take)));
        notices.inform("Deleted " + take.name() + ". Undo brings it back.");
    }

    /** Loops a take that was made for one side, which then leads. */
    public void watch(String name, Take take, Side side) {
        player.setLeader(side);
        player.reviewHere(list(name, take));
    }

    /** Lists a take that came from a file, and loops it. */
    public void open(NamedTake take) {
        player.review(player.takes().keep(take));
    }

    /** Protects the takes from being dropped as old recordings are. One that was deleted meanwhile stays deleted. */
    public void noteSaved(List<NamedTake> takes) {
        takes.stream().filter(player.takes()::isRecording).forEach(player.takes()::keep);
    }

    /** Makes the takes of a level belong to the open one, which it was saved as, and goes on reviewing one of them. */
    public void takeOverFrom(LevelSource origin, NamedTake shown) {
        UnaryOperator<NamedTake> moved = take -> take.level().equals(Optional.of(origin))
                ? new NamedTake(take.name(), take.take(), Optional.of(levels.source()))
                : take;
        player.takes().replaceOwn(moved);
        player.reviewHere(player.takes().isBuiltIn(shown) ? shown : moved.apply(shown));
    }

    /** The take under review, which in Play is what has been played so far. */
    public NamedTake paused() {
        if (player.isLive()) {
            player.pause();
        }
        return current();
    }

    private void replace(NamedTake old, NamedTake with) {
        player.takes().remove(old);
        player.takes().keep(with);
        if (paused().equals(old)) {
            player.show(with);
        }
    }

    private void unlist(NamedTake take) {
        player.takes().remove(take);
        if (current().equals(take)) {
            player.reviewHere(player.takes().all().get(0));
        }
    }

    private void showJump(Take jump) {
        paused();
        if (lastJump != null && player.takes().isRecording(lastJump)) {
            player.takes().remove(lastJump);
        }
        lastJump = list(JUMP_NAME, jump);
        player.reviewHere(lastJump);
    }

    private NamedTake list(String name, Take take) {
        return player.takes().keepForNow(new NamedTake(name, take, Optional.of(levels.source())));
    }

    private Range loop() {
        paused();
        return player.transport().loopWithin(player.duration());
    }

    private NamedTake current() {
        return player.takeProperty().get();
    }

    /** A long take is slow to play, so the action waits for the worker that is playing it. */
    private void withTrace(Consumer<Trace> action) {
        player.whenSettled(traces -> action.accept(traces.get(player.leader())));
    }
}
