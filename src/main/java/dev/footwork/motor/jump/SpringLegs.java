package dev.footwork.motor.jump;

import dev.footwork.geometry.CriticalDamper;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.state.LegState;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.Phase;
import dev.footwork.motor.state.SpeedCap;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.motor.state.TickReport;

/** Legs that are a PD controller: they push in step with their depth, and resist in step with its rate. */
public final class SpringLegs implements Legs {
    /** Slower than this, in metres a second, a body that nothing is speeding up has stopped. */
    public static final double STALL_SPEED = 1e-3;

    private static final double STALL_ACCELERATION = 1e-2;

    /** A landing is over when the legs have too little energy left to stray this far from standing, in metres. */
    private static final double LANDED = 0.01;

    /** The same for being at rest, which spares the legs all further arithmetic. */
    private static final double AT_REST = 1e-10;

    /** The body follows a step at least this fast, in radians a second, or it would trail far behind on stairs. */
    private static final double SLOWEST_FOLLOW = 24;

    private final Spring standing;
    private final Spring crouching;
    private final Spring pushing;

    /** Under an impulse jump the legs only stretch, and the body flies. */
    private final Spring slack;

    private final double travel;
    private final double crouchDepth;
    private final double standingDepth;
    private final CriticalDamper follow;
    private final TickReport report;

    SpringLegs(Settings settings, TickReport report) {
        this.report = report;
        double gravity = settings.get(GravitySettings.ACCELERATION);
        double stiffness = settings.get(LegSettings.STIFFNESS);
        double pushOffDamping = settings.get(JumpSettings.PUSH_OFF_DAMPING);
        standing = new Spring(stiffness, settings.get(LegSettings.DAMPING), gravity);
        crouching = new Spring(stiffness, pushOffDamping, gravity + settings.get(JumpSettings.CROUCH_ACCELERATION));
        pushing = new Spring(stiffness, pushOffDamping, gravity);
        slack = new Spring(0, 0, gravity);
        travel = settings.get(LegSettings.TRAVEL);
        crouchDepth = settings.get(JumpSettings.CROUCH_DEPTH);
        standingDepth = Math.min(travel, gravity / stiffness);
        follow = CriticalDamper.exact(
                Math.max(SLOWEST_FOLLOW, Math.sqrt(stiffness)), TimingSettings.tickSeconds(settings));
    }

    @Override
    public double standingDepth() {
        return standingDepth;
    }

    @Override
    public double springForce(MotorState state) {
        return state.isOnLegs() ? springFor(state.phase).stiffness() * state.legs.depth : 0;
    }

    @Override
    public double damperForce(MotorState state) {
        return state.isOnLegs() ? springFor(state.phase).damping() * state.legs.rate : 0;
    }

    @Override
    public void adopt(MotorState state) {
        LegState legs = state.legs;
        if (state.body.isGrounded()) {
            legs.depth = Math.max(0, legs.depth + standingDepth - legs.standingDepth);
        }
        legs.depth = Math.min(travel, legs.depth);
        legs.standingDepth = standingDepth;
    }

    @Override
    public double bear(MotorState state, double seconds) {
        double left = seconds;
        while (left > 0 && !state.legs.isLiftingOff()) {
            changePhaseIfDue(state);
            double used = isStill(state) ? left : moveToNextEvent(state, left);
            left -= used;
            report.elapsed += used;
            report.noteHeight(state);
        }
        return seconds - left;
    }

    @Override
    public void step(MotorState state, double seconds, boolean skipForces) {
        LegState legs = state.legs;
        changePhaseIfDue(state);
        if (isStill(state)) {
            return;
        }
        boolean wasRising = legs.rate < 0;
        if (!skipForces) {
            Spring spring = springFor(state.phase);
            legs.rate += (legs.depth > 0 ? spring.acceleration(legs.depth, legs.rate) : spring.load()) * seconds;
            legs.rate = Math.max(-SpeedCap.METRES_PER_SECOND, legs.rate);
        }
        legs.depth += legs.rate * seconds;
        stopAtTravel(legs);
        if (wasRising && legs.rate >= 0 && (state.phase == Phase.PUSH || state.phase == Phase.RISE)) {
            stall(state);
        }
    }

    @Override
    public void absorb(MotorState state, double speed, double fall) {
        state.legs.rate = speed;
        state.legs.depth += fall;
        stopAtTravel(state.legs);
    }

    @Override
    public void cushion(MotorState state, double rise) {
        state.legs.stepLag = Math.max(-travel, Math.min(travel, state.legs.stepLag - rise));
    }

    @Override
    public void relax(MotorState state) {
        LegState legs = state.legs;
        double lag = legs.stepLag;
        legs.stepLag = follow.offsetAfter(lag, legs.stepLagRate);
        legs.stepLagRate = follow.rateAfter(lag, legs.stepLagRate);
        if (state.phase == Phase.LAND && staysWithin(legs, LANDED)) {
            state.phase = Phase.NONE;
        }
    }

    /** Moves until the body turns, or the depth meets a limit, or the time is up. Returns the time used. */
    private double moveToNextEvent(MotorState state, double seconds) {
        LegState legs = state.legs;
        Spring spring = springFor(state.phase);
        double time = Math.min(seconds, spring.longestStep());
        double rate = spring.rateAfter(legs.depth, legs.rate, time);
        if (rate * legs.rate < 0) {
            time = spring.timeOfTurn(legs.depth, legs.rate, time);
            rate = 0;
        }
        double depth = spring.depthAfter(legs.depth, legs.rate, time);
        double deepest = state.phase == Phase.CROUCH ? Math.min(crouchDepth, travel) : travel;
        if (depth < 0 || depth > deepest) {
            depth = depth < 0 ? 0 : deepest;
            time = spring.timeOfDepth(depth, legs.depth, legs.rate, time);
            rate = spring.rateAfter(legs.depth, legs.rate, time);
        }
        legs.depth = depth;
        legs.rate = rate;
        stopAtTravel(legs);
        return time;
    }

    private void changePhaseIfDue(MotorState state) {
        LegState legs = state.legs;
        if (state.phase == Phase.CROUCH) {
            boolean deepEnough = legs.depth >= crouchDepth;
            boolean stopped = legs.rate < STALL_SPEED && crouching.acceleration(legs.depth, legs.rate) <= 0;
            if (deepEnough || stopped || legs.depth >= travel) {
                report.note(deepEnough ? TickEvent.LET_GO : TickEvent.PUSH_FELL_SHORT);
                state.phase = Phase.PUSH;
            }
        }
        if ((state.phase == Phase.PUSH || state.phase == Phase.RISE)
                && Math.abs(legs.rate) < STALL_SPEED
                && springFor(state.phase).acceleration(legs.depth, legs.rate) > -STALL_ACCELERATION) {
            stall(state);
        }
    }

    private void stall(MotorState state) {
        report.note(TickEvent.JUMP_STALLED);
        state.phase = Phase.LAND;
        state.jump.jumping = false;
    }

    /** Whether the body is at rest in its standing pose, which may be on the dead stop. */
    private boolean isStill(MotorState state) {
        if (state.phase.isWindUp() || state.phase == Phase.RISE || !staysWithin(state.legs, AT_REST)) {
            return false;
        }
        state.legs.depth = standingDepth;
        state.legs.rate = 0;
        return true;
    }

    private boolean staysWithin(LegState legs, double distance) {
        double offset = legs.depth - standingDepth;
        return offset * offset + legs.rate * legs.rate / standing.stiffness() <= distance * distance;
    }

    private void stopAtTravel(LegState legs) {
        if (legs.depth >= travel && legs.rate > 0) {
            report.note(TickEvent.LEGS_BOTTOMED_OUT);
            legs.depth = travel;
            legs.rate = 0;
        }
    }

    private Spring springFor(Phase phase) {
        return switch (phase) {
            case CROUCH -> crouching;
            case PUSH -> pushing;
            case RISE -> slack;
            case NONE, FALL, LAND -> standing;
        };
    }
}
