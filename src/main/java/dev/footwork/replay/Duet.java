package dev.footwork.replay;

import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.motor.MotorState;
import dev.footwork.motor.Phase;
import dev.footwork.motor.TickEvent;
import dev.footwork.motor.settings.Settings;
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
        runs = settings.map(each -> new Run(each, level, spawn, keys));
        this.lead = lead;
    }

    /** Plays a whole take. */
    public static Sides<Trace> play(Sides<Settings> settings, Level level, Take take, Lead lead) {
        Duet duet = new Duet(settings, level, take.spawnIn(level), take.keys(), lead);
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

    private static boolean isStanding(Run run) {
        MotorState state = run.state();
        return state.animation.stickLength == 0
                && state.body.isGrounded()
                && state.phase == Phase.NONE
                && state.speed() < STANDING_SPEED;
    }
}
