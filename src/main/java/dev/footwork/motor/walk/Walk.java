package dev.footwork.motor.walk;

import dev.footwork.geometry.Vectors;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.SlideSettings;
import dev.footwork.motor.state.Intent;
import dev.footwork.motor.state.MotorState;
import dev.footwork.mover.Body;
import dev.footwork.mover.Support;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Applies the walk model to a body, in the plane of whatever holds it, and leaves the rest of its velocity alone. */
public final class Walk {
    /** The displacement of the latest {@link #integrate}, before gravity. */
    public final Vector3d travel = new Vector3d();

    private final WalkModel model;
    private final WalkModel slideModel;
    private final boolean steersSlides;
    private final Intent intent;
    private final Stride stride = new Stride();
    private final Vector3d before = new Vector3d();
    private final Vector3d downhill = new Vector3d();
    private @Nullable WalkModel override;
    private double speedCap = Double.POSITIVE_INFINITY;

    public Walk(Settings settings, Intent intent) {
        this.intent = intent;
        model = WalkModel.of(settings);
        steersSlides = settings.get(SlideSettings.MODEL) == SlideSettings.Model.STEERED;
        slideModel = steersSlides ? new SteeredSlide(settings) : model;
    }

    /** Until the next call, puts a move's rule in the place of the preset's own, and caps the top speed. */
    public void amend(@Nullable WalkModel rule, double metresPerSecond) {
        override = rule;
        speedCap = metresPerSecond;
    }

    /** The velocity, within the walk's plane, from which the latest step or integrate began. */
    Vector3dc startVelocity() {
        return before;
    }

    /** Whether the walk alone moves the body down the steep ground that it is on, with no help from gravity. */
    public boolean ridesSlope(MotorState state) {
        return steersSlides && override == null && state.body.support == Support.SLIDE;
    }

    /**
     * Changes the velocity for one engine-style tick, in which the body may be {@code leaving} the ground, and
     * returns the rule that did.
     */
    public WalkModel step(MotorState state, double seconds, boolean leaving) {
        WalkModel rule = prepare(state);
        stride.touching &= !leaving;
        stride.leaving = leaving;
        rule.step(stride, seconds);
        finish(state, rule, seconds);
        return rule;
    }

    /** Changes the velocity exactly, and sets {@link #travel}. */
    public void integrate(MotorState state, double seconds) {
        WalkModel rule = prepare(state);
        rule.integrate(stride, seconds);
        state.smoothedSpeed = stride.smoothedSpeed;
        finish(state, rule, seconds);
    }

    private WalkModel prepare(MotorState state) {
        Body body = state.body;
        stride.steep = body.support == Support.SLIDE;
        WalkModel rule = override != null ? override : stride.steep ? slideModel : model;
        stride.rising = state.isInJumpRise();
        boolean onSurface = body.isGrounded() || (stride.steep && rule.handlesSteepGround());
        stride.touching = onSurface && !stride.rising;
        stride.onGround = (state.sensesGround && (onSurface || !stride.steep)) || state.phase.isWindUp();
        stride.up.set(body.up);
        stride.normal.set(onSurface ? body.groundNormal : body.up);
        Vectors.resize(Vectors.lift(stride.direction.set(intent.direction), stride.normal, body.up), 1);
        stride.stickLength = intent.stickLength;
        stride.topSpeed = Math.min(intent.topSpeed, Math.min(intent.speedLimit, speedCap)) * body.surface.speedFactor();
        stride.traction = body.surface.traction();
        stride.smoothedSpeed = state.smoothedSpeed;
        before.set(Vectors.flatten(body.velocity.sub(state.drift(), stride.velocity), stride.normal));
        return rule;
    }

    private void finish(MotorState state, WalkModel rule, double seconds) {
        Body body = state.body;
        if (stride.steep && !rule.handlesSteepGround()) {
            keepSliding(body, seconds);
        }
        double outOfPlane = body.isGrounded() ? 0 : body.velocity.dot(stride.normal);
        stride.velocity.fma(outOfPlane, stride.normal, body.velocity);
        stride.travel.fma(outOfPlane * seconds, stride.normal, travel);
        body.velocity.add(state.drift());
        travel.fma(seconds, state.drift());
    }

    /** Air control may steer a slide but not brake it, or it would hold the body on any slope. */
    private void keepSliding(Body body, double seconds) {
        Vectors.resize(Vectors.flatten(downhill.set(body.groundNormal), body.up), 1);
        double braked = before.dot(downhill) - stride.velocity.dot(downhill);
        if (braked > 0) {
            stride.velocity.fma(braked, downhill);
            stride.travel.fma(before.dot(downhill) * seconds - stride.travel.dot(downhill), downhill);
        }
    }
}
