package dev.footwork.lab;

import dev.footwork.lab.trial.JumpTrial;
import dev.footwork.lab.trial.Tactics;
import dev.footwork.lab.trial.Technique;
import dev.footwork.motor.Motor;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.DashSettings;
import dev.footwork.motor.settings.groups.GlideSettings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.LedgeSettings;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.settings.groups.WallSettings;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.motor.state.TickReport;
import dev.footwork.replay.Run;
import dev.footwork.replay.TakeKey;
import java.util.List;

/** Runs at an obstacle with the stick pushed all the way, and starts the jump at a chosen tick. */
public final class Leap {
    /** A jump that lasts more ticks than this is not searched, because a search plays it hundreds of times. */
    private static final int LONGEST_FLIGHT = 10_000;

    /** The seconds allowed for climbing by wall jumps. */
    private static final double CLIMBING_SECONDS = 30;

    /** Whether a leap is still going, has succeeded or has failed. */
    public enum Verdict {
        OPEN,
        MADE,
        LOST
    }

    /** Steers one leap, and says when it is over. */
    public interface Judge {
        double yaw(MotorState state);

        double altitude(MotorState state);

        /** The altitude of the ground that the leap aims for. */
        double goalAltitude();

        /** Called after each tick. A leap is {@code spent} once it has no jump left that could save it. */
        Verdict see(MotorState state, boolean spent);
    }

    /** How a leap ended, after how many ticks, and what the player did on the way. */
    public record Outcome(boolean made, int ticks, List<TakeKey> keys) {}

    /** The time from the press to the final landing on flat ground, or NaN for a jump that never comes down. */
    public final double flightSeconds;

    public final Technique technique;
    final double tickSeconds;
    final int airJumps;
    final int airDashes;

    /** The length of the dash with which the leap starts, or 0. */
    final int ticksBeforeJump;

    /** How many metres under the goal the hands still catch it. */
    final double reach;

    /** From how many metres under the goal the moves might still get the character on to it. */
    public final double rescue;

    /** A player who does not mean to glide lets go of the button at this upward speed, a tick before the top. */
    final double releaseSpeed;

    private final Settings settings;
    private final Tactics tactics;

    /** The metres that the jumps rise between them. */
    private final double rise;

    /** The motor that plays the leap has these {@code settings}, in which unused moves may be on or off. */
    public Leap(Trials trials, Technique technique, Settings settings) {
        this.technique = technique;
        this.settings = settings;
        tactics = technique.tactics();
        airJumps = technique.airJumpsOf(settings);
        airDashes = (int) ifUsed(MoveSwitch.DASH, DashSettings.AIR_DASHES);
        tickSeconds = TimingSettings.tickSeconds(settings);
        JumpTrial airJump = airJumps == 0
                ? trials.held()
                : JumpTrial.held(settings.with(JumpSettings.MODEL, JumpSettings.Model.IMPULSE));
        flightSeconds = trials.held().touchDown + airJumps * airJump.touchDown;
        rise = trials.held().apex + airJumps * airJump.apex;
        ticksBeforeJump = tactics.style() == Tactics.Style.DASH_FIRST
                ? (int) Math.ceil(ifUsed(MoveSwitch.DASH, DashSettings.TIME) / tickSeconds - Run.TIME_TOLERANCE)
                : 0;
        reach = ifUsed(MoveSwitch.LEDGE, LedgeSettings.REACH);
        boolean climbs = tactics.uses(MoveSwitch.WALL_JUMP)
                && (tactics.style() == Tactics.Style.SHAFT || trials.climbsOneWall());
        rescue = climbs ? Double.POSITIVE_INFINITY : reach + wallRise();
        releaseSpeed = MoveSwitch.GLIDE.isOn(settings) && !tactics.uses(MoveSwitch.GLIDE)
                ? settings.get(GravitySettings.ACCELERATION) * settings.get(GravitySettings.APEX_SCALE) * tickSeconds
                : Double.NEGATIVE_INFINITY;
    }

    public boolean isSearchable() {
        return (flightSeconds + secondsAloft(0)) / tickSeconds < LONGEST_FLIGHT;
    }

    /** The most seconds that the moves add to a leap whose goal is {@code drop} metres under its start. */
    public double moveSeconds(double drop) {
        return secondsAloft(drop)
                + ifUsed(MoveSwitch.LEDGE, LedgeSettings.CLIMB_TIME)
                + (tactics.uses(MoveSwitch.WALL_JUMP) ? CLIMBING_SECONDS : 0);
    }

    /** Plays one leap. It counts as failed if the judge has not decided by {@code lastTick}. */
    public Outcome play(Motor motor, MotorState state, int pressTick, int lastTick, Judge judge) {
        Pilot pilot = new Pilot(this, pressTick, judge);
        Verdict verdict = Verdict.OPEN;
        int tick = 0;
        for (; verdict == Verdict.OPEN && tick <= lastTick; tick++) {
            pilot.steer(state, tick);
            TickReport report = motor.tick(state, pilot.input);
            if (report.has(TickEvent.LIFT_OFF)) {
                pilot.noteLiftOff();
            }
            verdict = report.has(TickEvent.RESPAWN) ? Verdict.LOST : judge.see(state, pilot.isSpent(state));
        }
        return new Outcome(verdict == Verdict.MADE, tick, pilot.keys);
    }

    private double secondsAloft(double drop) {
        double gliding = tactics.uses(MoveSwitch.GLIDE)
                ? (rise + Math.max(0, drop) + reach + wallRise()) / settings.get(GlideSettings.FALL_SPEED)
                : 0;
        return gliding + (1 + airDashes) * ifUsed(MoveSwitch.DASH, DashSettings.TIME);
    }

    /** Where one wall cannot be climbed, a wall jump gains height only with a dash or an air jump to come back by. */
    private double wallRise() {
        return (1 + airDashes + airJumps) * ifUsed(MoveSwitch.WALL_JUMP, WallSettings.JUMP_HEIGHT);
    }

    private double ifUsed(MoveSwitch move, NumberSetting setting) {
        return tactics.uses(move) ? settings.get(setting) : 0;
    }
}
