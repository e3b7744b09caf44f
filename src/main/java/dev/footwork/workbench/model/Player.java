package dev.footwork.workbench.model;

import dev.footwork.files.LevelSource;
import dev.footwork.files.LoadedLevel;
import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.motor.Phase;
import dev.footwork.motor.settings.Settings;
import dev.footwork.mover.Support;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Controls;
import dev.footwork.replay.Duet;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeRecorder;
import dev.footwork.replay.Trace;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/**
 * Plays both presets, in one of two modes. In Play the user drives, which records a take, and a change of settings acts
 * from the next tick. In Review a take loops or is scrubbed, and a change reruns it.
 */
public final class Player {
    /** A frame longer than this is a stall, and the rest of its time is dropped, in seconds. */
    public static final double LONGEST_FRAME = 0.2;

    /** Live play moves on to a new take after this many seconds, which bounds its traces' memory. */
    static final double LONGEST_LIVE_TAKE = 600;

    /** Which of the two ways of playing is on. */
    public enum Mode {
        PLAY,
        REVIEW
    }

    private record Live(TakeRecorder recorder, Duet duet, LevelSource level) {}

    private final PresetEditor presets;
    private final TakeList takes;
    private final LatestJob<Sides<Trace>> rerun;
    private final Levels levels;
    private final ObjectProperty<Duet.Lead> lead = new SimpleObjectProperty<>(Duet.Lead.DEFAULT);
    private final ReadOnlyObjectWrapper<Mode> mode = new ReadOnlyObjectWrapper<>(Mode.REVIEW);
    private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper(true);
    private final ReadOnlyDoubleWrapper time = new ReadOnlyDoubleWrapper();
    private final ReadOnlyObjectWrapper<NamedTake> take;
    private final ReadOnlyObjectWrapper<Sides<Trace>> traces;
    private @Nullable Live live;

    Player(PresetEditor presets, Levels levels, Notices notices, LatestJob.Threads threads) {
        this.presets = presets;
        takes = new TakeList(notices);
        this.levels = levels;
        take = new ReadOnlyObjectWrapper<>(takes.all().get(0));

        traces = new ReadOnlyObjectWrapper<>(
                Duet.play(presets.settings(), levels.level(), take.get().take(), lead.get()));
        rerun = new LatestJob<>(threads, traces::set);
        presets.settingsProperty().addListener((property, old, settings) -> followChange());
        lead.addListener((property, old, changed) -> followChange());
        levels.currentProperty().addListener((property, old, changed) -> followLevel(old, changed));
    }

    public ObjectProperty<Duet.Lead> leadProperty() {
        return lead;
    }

    public ReadOnlyObjectProperty<Mode> modeProperty() {
        return mode.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty runningProperty() {
        return running.getReadOnlyProperty();
    }

    /** The one cursor that the views, the charts and the readouts share, in seconds. */
    public ReadOnlyDoubleProperty timeProperty() {
        return time.getReadOnlyProperty();
    }

    /** The take under review, or in Play the one that was last. */
    public ReadOnlyObjectProperty<NamedTake> takeProperty() {
        return take.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Sides<Trace>> tracesProperty() {
        return traces.getReadOnlyProperty();
    }

    public ObservableList<NamedTake> takes() {
        return takes.all();
    }

    public Side leader() {
        return lead.get().leader();
    }

    public Trace leadersTrace() {
        return traces.get().get(leader());
    }

    public boolean isLive() {
        return live != null;
    }

    public double duration() {
        return isLive() ? time.get() : take.get().take().duration();
    }

    /** Lets one frame's time pass. */
    public void advance(double frameSeconds) {
        double next = time.get() + Math.min(frameSeconds, LONGEST_FRAME);
        if (live != null) {
            live.duet().advanceTo(next);
            traces.set(live.duet().traces());
            time.set(next);
        } else if (running.get()) {
            time.set(next < duration() ? next : 0);
        }
    }

    /** In Play, sets the controls from the next tick on. */
    public void drive(Controls controls) {
        if (live != null) {
            live.recorder().record(time.get(), controls);
        }
    }

    /** Whether live play should move on to a new take: at the first rest once it is long, or else at twice that. */
    public boolean needsNewTake() {
        if (live == null || time.get() < LONGEST_LIVE_TAKE) {
            return false;
        }
        Moment now = leadersTrace().at(time.get());
        return (now.phase() == Phase.NONE && now.get(Channel.SPEED) == 0) || time.get() > 2 * LONGEST_LIVE_TAKE;
    }

    /**
     * Starts a new take with both characters where the leader last stood. Returns the leader's facing, by which the new
     * take's yaw 0 is turned from the old one's.
     */
    public double takeOver() {
        double facing = leadersTrace().at(time.get()).angle(Channel.FACING);
        startLive(lastStand(facing));
        return facing;
    }

    /** Goes back to the start: of the level in Play, and of the take in Review. */
    public void restart() {
        if (isLive()) {
            startLive(levels.level().spawn());
        } else {
            time.set(0);
        }
    }

    /** Loops a take from its start, in the level that it was recorded in. */
    public void review(NamedTake chosen) {
        Optional<LevelSource> elsewhere = chosen.level().filter(source -> !source.equals(levels.source()));
        if (elsewhere.isPresent()) {
            levels.open(elsewhere.get(), () -> review(chosen));
            return;
        }
        endLive();
        show(chosen);
        time.set(0);
        running.set(true);
    }

    /** Pausing in Play goes to Review, at the end of what was just played. */
    public void pause() {
        endLive().ifPresent(this::show);
        running.set(false);
    }

    public void togglePause() {
        if (running.get()) {
            pause();
        } else {
            running.set(true);
        }
    }

    /** Pauses at the given time. */
    public void seek(double seconds) {
        pause();
        time.set(Math.max(0, Math.min(duration(), seconds)));
    }

    /** Starts a new take, with both characters at rest. */
    void startLive(Spawn start) {
        endLive();
        rerun.abandon();

        TakeRecorder recorder = new TakeRecorder(start);
        Duet duet = new Duet(presets.settings(), levels.level(), start, recorder.keys(), lead.get());
        live = new Live(recorder, duet, levels.source());
        time.set(0);
        traces.set(duet.traces());
        running.set(true);
        mode.set(Mode.PLAY);
    }

    private Optional<NamedTake> endLive() {
        Live ended = live;
        live = null;
        return Optional.ofNullable(ended)
                .map(played -> takes.keep(played.recorder().finish(time.get()), played.level()));
    }

    private void show(NamedTake chosen) {

        take.set(chosen);
        mode.set(Mode.REVIEW);
        rerun.abandon();
        followChange();
    }

    /** Another level starts on the first take. The same one, changed, reruns the take, or plays on from where it is. */
    private void followLevel(LoadedLevel old, LoadedLevel changed) {
        if (!changed.source().equals(old.source())) {
            review(takes.all().get(0));
        } else if (isLive()) {
            startLive(lastStand(0));
        } else {
            followChange();
        }
    }

    /** Where the leader last stood, heading so many degrees to the left of its run's heading. */
    private Spawn lastStand(double yaw) {
        Trace trace = leadersTrace();
        int row = trace.rowAt(time.get());
        while (row > 0 && (trace.support(row) == Support.AIR || trace.support(row) == Support.SLIDE)) {
            row--;
        }
        Moment stood = new Moment(trace, row, 0);
        return Spawn.facing(stood.feet(), stood.direction(yaw), stood.up()).at(stood.get(Channel.LEVEL_TIME));
    }

    private void followChange() {
        Sides<Settings> settings = presets.settings();
        Duet.Lead currentLead = lead.get();
        if (live != null) {
            live.duet().retune(settings);
            live.duet().setLead(currentLead);
            return;
        }
        Level currentLevel = levels.level();
        Take current = take.get().take();
        rerun.request(() -> Duet.play(settings, currentLevel, current, currentLead));
    }
}
