package dev.footwork.workbench.model.play;

import dev.footwork.files.LoadedLevel;
import dev.footwork.files.NamedTake;
import dev.footwork.level.Spawn;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Controls;
import dev.footwork.replay.Duet;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeRecorder;
import dev.footwork.replay.Trace;
import dev.footwork.replay.TraceMemory;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.jobs.LatestJob;
import dev.footwork.workbench.model.jobs.Patience;
import dev.footwork.workbench.model.presets.PresetEditor;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/**
 * Plays both presets, in one of two modes. In Play the user drives, which records a take, and a change of settings acts
 * from the next tick. In Review a take loops or is scrubbed, and a change reruns it.
 */
public final class Player {
    /** Which of the two ways of playing is on. */
    public enum Mode {
        PLAY,
        REVIEW
    }

    private final PresetEditor presets;
    private final Levels levels;
    private final TakeList takes;
    private final Reruns reruns;
    private final Patience patience;
    private final Transport transport = new Transport();
    private final ObjectProperty<Duet.Lead> lead = new SimpleObjectProperty<>(Duet.Lead.DEFAULT);
    private final ReadOnlyObjectWrapper<Mode> mode = new ReadOnlyObjectWrapper<>(Mode.REVIEW);
    private final ReadOnlyObjectWrapper<NamedTake> take;
    private final ReadOnlyObjectWrapper<Sides<Trace>> traces = new ReadOnlyObjectWrapper<>();
    private @Nullable Recording live;

    /** Whether the live take continues the reviewed one from its end, in which case it replaces it in the list. */
    private boolean extending;

    private @Nullable Side auditioned;

    public Player(PresetEditor presets, Levels levels, Notices notices, LatestJob.Threads threads) {
        this.presets = presets;
        this.levels = levels;
        takes = new TakeList(notices);
        take = new ReadOnlyObjectWrapper<>(takes.all().get(0));
        reruns = new Reruns(threads, traces::set, notices, TraceMemory.ofThisJava());
        patience = new Patience(staleProperty(), traces);
        traces.set(reruns.playFirst(request()));
        presets.settingsProperty().addListener((property, old, settings) -> followChange());
        lead.addListener((property, old, changed) -> followChange());
        levels.currentProperty().addListener((property, old, changed) -> followLevel(old));
    }

    public Transport transport() {
        return transport;
    }

    public TakeList takes() {
        return takes;
    }

    public ObjectProperty<Duet.Lead> leadProperty() {
        return lead;
    }

    public ReadOnlyObjectProperty<Mode> modeProperty() {
        return mode.getReadOnlyProperty();
    }

    /** The take under review. In Play, it is the take that was reviewed last. */
    public ReadOnlyObjectProperty<NamedTake> takeProperty() {
        return take.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Sides<Trace>> tracesProperty() {
        return traces.getReadOnlyProperty();
    }

    /** Whether the traces are still those of earlier settings, because a rerun is under way or has failed. */
    ReadOnlyBooleanProperty staleProperty() {
        return reruns.staleProperty();
    }

    /** Whether the traces have been stale for long enough that the user should be told. */
    public ReadOnlyBooleanProperty outdatedProperty() {
        return patience.lostProperty();
    }

    /** A side's run as it was before the latest change to its settings. */
    public Optional<Trace> before(Side side) {
        return reruns.before(side);
    }

    /** Why more runs of the take under review, with this sum of tick rates, would not fit in memory. */
    public Optional<String> whyNoRoomFor(double rowsPerSecond) {
        return reruns.whyNoRoomFor(request(), rowsPerSecond);
    }

    /** What records the take in Play. */
    public Optional<TakeRecorder> recorder() {
        return Optional.ofNullable(live).map(Recording::recorder);
    }

    /** What each side plays with. */
    public Sides<Settings> settings() {
        return Sides.of(side -> presets.settings().get(Objects.requireNonNullElse(auditioned, side)));
    }

    public Side leader() {
        return lead.get().leader();
    }

    public void setLeader(Side side) {
        lead.set(new Duet.Lead(side, lead.get().rejoin()));
    }

    /** The leader's state at the time cursor. */
    public Moment leaderNow() {
        return leadersTrace().at(time());
    }

    public Trace leadersTrace() {
        return traces.get().get(leader());
    }

    public boolean isLive() {
        return live != null;
    }

    public double time() {
        return transport.time();
    }

    public double duration() {
        return isLive() ? time() : take.get().take().duration();
    }

    /** Lets one frame's time pass. */
    void advance(double frameSeconds) {
        patience.advance(frameSeconds);
        if (live == null) {
            transport.advanceWithin(frameSeconds, duration());
            return;
        }
        transport.moveTo(transport.after(frameSeconds));
        live.duet().advanceTo(time());
        traces.set(live.duet().traces());
    }

    /** In Play, sets the controls from the next tick on. */
    void drive(Controls controls) {
        if (live != null) {
            live.recorder().record(time(), controls);
        }
    }

    boolean needsNewTake() {
        return live != null && live.isFull(leaderNow(), time());
    }

    /**
     * Starts a new take with both characters where the leader last stood. Returns the leader's facing, by which the new
     * take's yaw 0 is turned from the old one's.
     */
    double takeOver() {
        double facing = leaderNow().angle(Channel.FACING);
        startLive(lastStand(facing));
        return facing;
    }

    /** Starts a new take, with both characters at rest. */
    void startLive(Spawn start) {
        leaveLive();
        goLive(Recording.start(settings(), levels, start, lead.get()), 0);
    }

    /**
     * Goes from Review to Play at the cursor, in the middle of a jump if need be, and then calls back. If a rerun is
     * under way, the cursor stands still until that has ended.
     */
    void playFromHere(Runnable started) {
        if (live != null) {
            started.run();
            return;
        }
        transport.setRunning(false);
        whenSettled(settled -> {
            Recording resumed = Recording.resume(take.get().take(), settled, time(), levels, lead.get());
            extending = time() == duration() && takes.isRecording(take.get());
            goLive(resumed, time());
            started.run();
        });
    }

    /** Goes back to the start: of the level in Play, and of the loop in Review. */
    void restart() {
        if (isLive()) {
            startLive(levels.level().spawn());
        } else {
            transport.moveTo(transport.loopWithin(duration()).min());
        }
    }

    /** Loops a take from its start, in the level that it was recorded in. */
    public void review(NamedTake chosen) {
        chosen.level()
                .filter(source -> !levels.isAt(source))
                .ifPresentOrElse(
                        elsewhere -> levels.open(elsewhere, () -> reviewHere(chosen)), () -> reviewHere(chosen));
    }

    public void reviewHere(NamedTake chosen) {
        leaveLive();
        transport.startAt(0);
        show(chosen);
    }

    /** Pausing in Play goes to Review, at the end of what was just played. */
    public void pause() {
        transport.setRunning(false);
        if (live != null) {
            show(keep(live));
        }
    }

    public void togglePause() {
        if (transport.isRunning()) {
            pause();
        } else {
            transport.setRunning(true);
        }
    }

    /** Pauses at the given time. */
    public void seek(double seconds) {
        pause();
        transport.moveTo(new Range(0, duration()).clamp(seconds));
    }

    /** Puts a take under review, and leaves the cursor where it is. */
    void show(NamedTake chosen) {
        take.set(chosen);
        mode.set(Mode.REVIEW);
        followChange();
    }

    /** Makes both characters play with one side's settings; with null, each with its own again. */
    void audition(@Nullable Side side) {
        auditioned = side;
        followChange();
    }

    /** The take under review, or what has been played so far. */
    public Take takeSoFar() {
        return live == null ? take.get().take() : live.recorder().finish(time());
    }

    /**
     * Hands over the traces of the current take and settings. That happens at once, unless a rerun is under way and
     * those on show are older.
     */
    public void whenSettled(Consumer<Sides<Trace>> action) {
        if (live == null) {
            reruns.whenPlayed(request(), action);
        } else {
            action.accept(live.duet().traces());
        }
    }

    private void goLive(Recording recording, double time) {
        reruns.forget();
        live = recording;
        transport.startAt(time);
        traces.set(recording.duet().traces());
        mode.set(Mode.PLAY);
    }

    /** A take in which nothing happened is not worth a place in the list. */
    private void leaveLive() {
        if (live != null && !takeSoFar().isIdle()) {
            keep(live);
        }
        live = null;
        extending = false;
    }

    private NamedTake keep(Recording ended) {
        if (extending) {
            takes.remove(take.get());
        }
        String name = extending ? take.get().name() : takes.nextName();
        live = null;
        extending = false;
        return takes.keepForNow(new NamedTake(name, ended.recorder().finish(time()), Optional.of(ended.level())));
    }

    /**
     * A different level starts with the first take. If the same level has changed, Review reruns the take, and Play
     * goes on from where the leader last stood.
     */
    private void followLevel(LoadedLevel old) {
        if (!levels.isAt(old.source())) {
            reviewHere(takes.all().get(0));
        } else if (isLive()) {
            startLive(lastStand(0));
        } else {
            followChange();
        }
    }

    /** The place where the leader last stood, facing {@code yaw} degrees to the left of the heading of its run. */
    private Spawn lastStand(double yaw) {
        return Recording.lastStand(leadersTrace(), time()).spawn(yaw);
    }

    private void followChange() {
        if (live == null) {
            reruns.request(request(), presets.isMidGesture());
        } else {
            live.duet().retune(settings());
            live.duet().setLead(lead.get());
        }
    }

    private Reruns.Request request() {
        return new Reruns.Request(settings(), levels.level(), take.get().take(), lead.get());
    }
}
