package dev.footwork.motor.jump;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GroundSettings;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.Phase;
import dev.footwork.mover.Body;
import dev.footwork.mover.Mover;
import dev.footwork.mover.Support;

/** Tells the jump and walk rules whether they are on the ground, which need not be the truth. */
public final class GroundCheck {
    private final Mover mover;
    private final GroundSettings.Probe kind;
    private final double reach;
    private final double radius;
    private final double stickSpeed;
    private final boolean sticks;

    public GroundCheck(Settings settings, Mover mover) {
        this.mover = mover;
        kind = settings.get(GroundSettings.PROBE);
        reach = settings.get(GroundSettings.PROBE_REACH);
        radius = settings.get(GroundSettings.PROBE_RADIUS);
        stickSpeed = settings.get(GroundSettings.STICK_SPEED);
        sticks = kind == GroundSettings.Probe.OVERLAP && !LegSettings.areSprung(settings);
    }

    /** Samples once a tick, as engines' scripts do. An overlap's answer reaches the rules one tick late. */
    public void sampleStepped(MotorState state) {
        boolean previous = state.groundSample;
        state.groundSample = senses(state.body);
        report(state, kind == GroundSettings.Probe.OVERLAP ? previous : state.groundSample);
    }

    /**
     * Samples with no lag. Reach can keep a walker on the ground over a bump, but cannot end a jump or a fall early:
     * how early would depend on the tick rate.
     */
    public void sampleExact(MotorState state) {
        boolean touching = state.body.support != Support.AIR;
        state.groundSample = touching || (state.sensesGround && state.phase != Phase.RISE && senses(state.body));
        report(state, state.groundSample);
    }

    /** While the check reports ground under a falling body, the fall goes at the stick speed. */
    public void stick(MotorState state) {
        Body body = state.body;
        if (sticks && state.sensesGround && body.support == Support.AIR && body.verticalVelocity() <= 0) {
            body.setVerticalVelocity(-stickSpeed);
        }
    }

    private boolean senses(Body body) {
        return body.support != Support.AIR
                || switch (kind) {
                    case CONTACT -> false;
                    case CAST -> mover.hasSurfaceBelow(body, reach);
                    case OVERLAP -> mover.overlapsBelow(body, radius, reach);
                };
    }

    private static void report(MotorState state, boolean ground) {
        if (ground && !state.sensesGround) {
            state.jump.sinceLanding = 0;
        }
        state.sensesGround = ground;
    }
}
