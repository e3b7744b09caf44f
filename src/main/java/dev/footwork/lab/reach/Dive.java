package dev.footwork.lab.reach;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Vectors;
import dev.footwork.lab.Leap;
import dev.footwork.level.GravityField;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.motor.state.MotorState;
import dev.footwork.mover.Body;
import dev.footwork.mover.Support;
import dev.footwork.replay.TakeKey;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Steers one flight at a point, and holds back when it would overshoot, as a player does over a small platform. */
final class Dive implements Leap.Judge {
    /** The flight may overshoot by this many metres, since the point is at the very rim. */
    private static final double OVERSHOOT = 0.25;

    /** Metres under its goal at which a fall is given up. A ladder's foot can be caught from nearly so far. */
    private static final double SUNK = 2;

    /** A press that has not lifted the feet after so many seconds has come to nothing. */
    private static final double LONGEST_WIND_UP = 1;

    /** Seconds beyond the flight itself, for a fall to lower ground or a climb up a ladder. */
    private static final double SPARE_SECONDS = 8;

    private final Scout scout;
    private final Vector3dc point;
    private final GravityField gravity;

    /** The altitude under which a fall can no longer get to the goal. */
    private final double lowest;

    private final double pull;
    private final boolean mayHoldBack;
    private final double start;
    private final Vector3d offset = new Vector3d();
    private boolean holdsBack;
    private boolean flown;
    private double miss = Double.POSITIVE_INFINITY;

    private Dive(Scout scout, Skill skill, Goal goal, Settings settings, GravityField gravity) {
        this.scout = scout;
        point = goal.point();
        lowest = goal instanceof Goal.Beyond
                ? Double.NEGATIVE_INFINITY
                : gravity.altitude(point) - skill.leap.rescue - SUNK;
        this.gravity = gravity;
        pull = settings.get(GravitySettings.ACCELERATION) * Math.max(1, settings.get(GravitySettings.FALL_SCALE));
        // A dash follows the stick, so it would go backward.
        mayHoldBack = !skill.technique().tactics().uses(MoveSwitch.DASH);
        start = scout.seconds();
    }

    /** Jumps at once, and returns the least metres by which the feet missed the point. */
    static double play(Scout scout, Skill skill, Goal goal, Settings settings, GravityField gravity) {
        Dive dive = new Dive(scout, skill, goal, settings, gravity);
        double drop = dive.altitude(scout.state) - dive.goalAltitude();
        scout.leap(skill.leap, skill.leap.flightSeconds + skill.leap.moveSeconds(drop) + SPARE_SECONDS, dive);
        return dive.miss;
    }

    @Override
    public double yaw(MotorState state) {
        boolean overshoots = mayHoldBack && state.body.support == Support.AIR && wouldOvershoot(state);
        if (overshoots && !holdsBack) {
            scout.look(Angles.wrap(Compass.yawTo(state, point) + 180));
        } else if (holdsBack && !overshoots) {
            scout.apply(TakeKey.at(0).aiming(point));
        }
        holdsBack = overshoots;
        return scout.yaw();
    }

    @Override
    public double altitude(MotorState state) {
        return gravity.altitude(state.body.feet);
    }

    @Override
    public double goalAltitude() {
        return gravity.altitude(point);
    }

    @Override
    public Leap.Verdict see(MotorState state, boolean spent) {
        scout.countTickOfLeap();
        miss = Math.min(miss, point.distance(state.body.feet));
        flown |= state.isFlying();
        boolean over = scout.isSupported() && (flown || scout.seconds() - start > LONGEST_WIND_UP);
        boolean sunk = spent && flown && state.isFalling() && altitude(state) < lowest;
        return over ? Leap.Verdict.MADE : sunk ? Leap.Verdict.LOST : Leap.Verdict.OPEN;
    }

    /** It reckons with the strongest gravity, so it errs toward going on. */
    private boolean wouldOvershoot(MotorState state) {
        Body body = state.body;
        double above = altitude(state) - goalAltitude();
        double rising = body.verticalVelocity();
        double distance = Vectors.flatten(point.sub(body.feet, offset), body.up).length();
        if (above <= 0 || distance == 0) {
            return false;
        }
        double seconds = (rising + Math.sqrt(rising * rising + 2 * pull * above)) / pull;
        return body.velocity.dot(offset) / distance * seconds > distance + OVERSHOOT;
    }
}
