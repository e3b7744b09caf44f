package dev.footwork.replay;

import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.Phase;
import dev.footwork.motor.state.TickEvent;
import java.util.List;

/**
 * Two runs of one input, of which one leads. They drift apart, so the follower is put back with the leader when both
 * stand still over a metre apart, or when the leader respawns.
 *
 * <p>The two tick in order of time, so the result does not depend on how the caller cuts time into frames.
 */
public final class Duet {
    /** Metres. */
    private static final double REJOIN_DISTANCE = 1;

    /** Slower than this is standing, in metres a second. */
    private static final double STANDING_SPEED = 0.05;

    /** Who leads, and whether the other rejoins. */
    public record Lead(Side leader, boolean rejoin) {
        public static final Lead DEFAULT = new Lead(Side.A, true);
    }

    private final Sides<Run> runs;
    private Lead lead;

    /** Starts on a list of keys, which may grow while it plays. */
    public Duet(Sides<Settings> settings, Level level, Spawn spawn, List<TakeKey> keys, Lead lead) {
        this(settings.map(each -> new Run(each, level, spawn, keys)), lead);
    }

    private Duet(Sides<Run> runs, Lead lead) {
        this.runs = runs;
        this.lead = lead;
    }

    /** Stands where a duet that made these traces stood at {@code time}. The keys are the same until then. */
    public static Duet resume(Sides<Trace> traces, Level level, double time, List<TakeKey> keys, Lead lead) {
        Trace leader = traces.get(lead.leader());
        Trace follower = traces.get(lead.leader().other());
        // No tick that starts at that very time may have been played, or it would miss a key that is recorded then.
        double before = time - 2 * Run.TIME_TOLERANCE;
        int row = leader.rowAt(before);
        // The follower ticks first, so that it is never put back with a leader from its own future.
        int followersRow = before < 0 ? 0 : Math.min(follower.rows() - 1, follower.rowAt(leader.time(row)) + 1);
        Duet duet = new Duet(
                Sides.of(side -> Run.resume(traces.get(side), level, side == lead.leader() ? row : followersRow, keys)),
                lead);
        duet.advanceTo(time);
        return duet;
    }

    /** Plays a whole take. */
    public static Sides<Trace> play(Sides<Settings> settings, Level level, Take take, Lead lead) {
        Duet duet = new Duet(settings, level, take.spawnIn(level), take.keys(), lead);
        duet.runs.forEach((side, run) -> run.makeRoomUntil(take.duration()));
        duet.advanceTo(take.duration());
        return duet.traces();
    }

    /** Ticks until both runs have reached {@code time}. */
    public void advanceTo(double time) {
        Run leader = runs.get(lead.leader());
        Run follower = runs.get(lead.leader().other());
        while (leader.isBefore(time) || follower.isBefore(time)) {
            if (!leader.isBefore(follower.time())) {
                follower.tick();
            } else if ((leader.tick().has(TickEvent.RESPAWN) || standApart(leader, follower)) && lead.rejoin()) {
                follower.join(leader);
            }
        }
    }

    public void retune(Sides<Settings> settings) {
        runs.forEach((side, run) -> run.retune(settings.get(side)));
    }

    public void setLead(Lead changed) {
        lead = changed;
    }

    public Sides<Trace> traces() {
        return runs.map(Run::trace);
    }

    private static boolean standApart(Run leader, Run follower) {
        return isStanding(leader)
                && isStanding(follower)
                && leader.state().body.feet.distance(follower.state().body.feet) > REJOIN_DISTANCE;
    }

    /** A character that is ducked does not count, since the other may not fit where it is. */
    private static boolean isStanding(Run run) {
        MotorState state = run.state();
        return state.animation.stickLength == 0
                && state.body.isGrounded()
                && state.body.duckDepth == 0
                && state.phase == Phase.NONE
                && state.speed() < STANDING_SPEED;
    }
}
