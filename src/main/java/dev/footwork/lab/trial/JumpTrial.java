package dev.footwork.lab.trial;

import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.motor.state.Phase;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.motor.state.TickReport;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Run;
import dev.footwork.replay.Runner;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import java.util.EnumSet;
import java.util.Set;

/**
 * One standing jump on a flat floor, watched from the press until the body is at rest again. Times are seconds from the
 * press, and NaN stands for something that never happened. The moves are off, so a held button does not glide.
 */
public final class JumpTrial {
    /** The body has settled once it stays this near its standing pose, in metres. */
    private static final double SETTLED = 0.01;

    /** The trial gives up on a jump that has not landed after this many seconds. */
    static final double LONGEST_JUMP = 300;

    /** The trial gives up on a landing that has not settled after this many further seconds. */
    static final double LONGEST_LANDING = 20;

    public double liftOff = Double.NaN;
    public double launchSpeed = Double.NaN;
    public double apexTime = Double.NaN;
    public double touchDown = Double.NaN;
    public double settled = Double.NaN;
    public double apex;
    public double clearance;
    public double crouchDip;
    public double landingDip = Double.NaN;
    public int bounces;

    /** How long the trial ran. */
    public final double seconds;

    /**
     * The end of the last tick in which the body dipped too far to count as settled. The heights between
     * ticks can miss such a dip.
     */
    private double lastDipBetweenRows;

    /** The time at which the height last came within {@link #SETTLED}, interpolated between two ticks. */
    private double lastReturn = Double.NaN;

    private final Set<TickEvent> seen = EnumSet.noneOf(TickEvent.class);

    /** Presses at time 0 and lets go after {@code holdSeconds}. */
    public JumpTrial(Settings settings, double holdSeconds) {
        Take take = Take.of(
                LONGEST_JUMP,
                TakeKey.at(0).jumping(true),
                TakeKey.at(holdSeconds).jumping(false));
        Runner run = new Runner(Tactics.NONE.confine(settings), BuiltInLevel.FLAT.level(), take);
        do {
            double start = run.time();
            double height = run.get(Channel.HEIGHT);
            TickReport report = run.tick();
            watch(report, start);
            if (hasLanded()) {
                watchSettling(report, start, height, run);
            }
        } while (run.state().phase != Phase.NONE
                && run.time() < (hasLanded() ? touchDown + LONGEST_LANDING : LONGEST_JUMP));
        seconds = run.time();
        if (hasLanded() && run.state().phase == Phase.NONE) {
            settled = Math.max(Double.isNaN(lastReturn) ? touchDown : lastReturn, lastDipBetweenRows);
        } else if (!hasLiftedOff() && LegSettings.areSprung(settings)) {
            watchLastSwing(run, 2 * Math.PI / Math.sqrt(settings.get(LegSettings.STIFFNESS)));
        }
    }

    /** Legs count as settled while they still swing a little, and for a jump that stalled, that swing is its apex. */
    private void watchLastSwing(Runner run, double period) {
        for (double end = run.time() + period; run.isBefore(end); ) {
            apex = Math.max(apex, run.tick().highest());
        }
    }

    public static JumpTrial held(Settings settings) {
        return new JumpTrial(settings, Double.POSITIVE_INFINITY);
    }

    public boolean saw(TickEvent event) {
        return seen.contains(event);
    }

    public boolean hasLiftedOff() {
        return !Double.isNaN(liftOff);
    }

    public boolean hasLanded() {
        return !Double.isNaN(touchDown);
    }

    private void watch(TickReport report, double start) {
        if (hasLanded()) {
            bounces += report.has(TickEvent.LIFT_OFF) ? 1 : 0;
        } else {
            watchJump(report, start);
        }
        if (hasLanded()) {
            landingDip = Math.max(Double.isNaN(landingDip) ? 0 : landingDip, -report.lowest());
        }
        for (TickEvent event : TickEvent.values()) {
            if (report.has(event)) {
                seen.add(event);
            }
        }
    }

    private void watchJump(TickReport report, double start) {
        apex = Math.max(apex, report.highest());
        clearance = Math.max(clearance, report.highestFeet());
        if (!hasLiftedOff()) {
            crouchDip = Math.max(crouchDip, -report.lowest());
            liftOff = start + report.timeOf(TickEvent.LIFT_OFF);
            launchSpeed = hasLiftedOff() ? report.launchSpeed() : Double.NaN;
        }
        if (report.has(TickEvent.APEX)) {
            apexTime = start + report.timeOf(TickEvent.APEX);
        }
        touchDown = start + report.timeOf(TickEvent.TOUCH_DOWN);
        if (report.timeOf(TickEvent.LIFT_OFF) > report.timeOf(TickEvent.TOUCH_DOWN)) {
            bounces++;
        }
    }

    /** The tick that has just been played began at {@code start}, with the body at {@code height}. */
    private void watchSettling(TickReport report, double start, double height, Runner run) {
        if (height >= -SETTLED && report.lowest() < -SETTLED) {
            lastDipBetweenRows = run.time();
        }
        if (start >= touchDown - Run.TIME_TOLERANCE && Math.abs(height) > SETTLED) {
            double share = (Math.copySign(SETTLED, height) - height) / (run.get(Channel.HEIGHT) - height);
            lastReturn = start + share * (run.time() - start);
        }
    }
}
