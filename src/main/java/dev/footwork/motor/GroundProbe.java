package dev.footwork.motor;

import dev.footwork.motor.settings.GroundSettings;
import dev.footwork.motor.settings.LegSettings;
import dev.footwork.motor.settings.Settings;
import dev.footwork.mover.Body;
import dev.footwork.mover.Mover;
import dev.footwork.mover.Support;

/** Tells the jump and walk rules whether they are on the ground, which need not be the truth. */
final class GroundProbe {
    private final Mover mover;
    private final GroundSettings.Probe kind;
    private final double reach;
    private final double radius;
    private final double stickSpeed;
    private final boolean sticks;

    GroundProbe(Settings settings, Mover mover) {
        this.mover = mover;
        kind = settings.get(GroundSettings.PROBE);
        reach = settings.get(GroundSettings.PROBE_REACH);
        radius = settings.get(GroundSettings.PROBE_RADIUS);
        stickSpeed = settings.get(GroundSettings.STICK_SPEED);
        sticks = kind == GroundSettings.Probe.OVERLAP && !LegSettings.areSprung(settings);
    }

    /** Samples once a tick, as engines' scripts do. An overlap's answer reaches the rules one tick late. */
    void sampleStepped(MotorState state) {
        boolean previous = state.probeSample;
        state.probeSample = senses(state.body);
        report(state, kind == GroundSettings.Probe.OVERLAP ? previous : state.probeSample);
    }

    /**
     * Samples with no lag. Reach can keep a walker on the ground over a bump, but cannot end a jump or a fall early:
     * how early would depend on the tick rate.
     */
    void sampleExact(MotorState state) {
        boolean touching = state.body.support != Support.AIR;
        state.probeSample = touching || (state.probeReportsGround && state.phase != Phase.RISE && senses(state.body));
        report(state, state.probeSample);
    }

    /** Replaces the speed of a descent that the probe takes for standing. */
    void stick(MotorState state) {
        Body body = state.body;
        if (sticks && state.probeReportsGround && body.support == Support.AIR && body.verticalVelocity() <= 0) {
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
        if (ground && !state.probeReportsGround) {
            state.jump.sinceLanding = 0;
        }
        state.probeReportsGround = ground;
    }
}
