package dev.footwork.motor.jump;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.state.JumpState;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.Phase;
import dev.footwork.mover.Body;
import org.joml.Vector3dc;

/** The forces on a body in the air: gravity with its scales, drag, and what a held button does. */
public final class Flight {
    /** Speeds that differ by less than this are equal, in metres a second. */
    public static final double SPEED_TOLERANCE = 1e-9;

    /** Drag has no closed form once it fades with height, so it is held steady for no longer than this, in seconds. */
    public static final double DRAG_SPAN = 1.0 / 600;

    private final double presetGravity;
    private final double fallScale;
    private final double apexScale;
    private final double apexSpeed;
    private final double presetMaxFallSpeed;
    private final double presetDrag;
    private final double dragFade;
    private final JumpSettings.Hold hold;
    private final double extraHeight;
    private final double holdGravityScale;
    private final double releaseFactor;
    /** The preset's values, as the moves have amended them for this span. */
    private double gravity;

    private double drag;
    private double maxFallSpeed;
    private boolean suspended;
    private double dragSpan = DRAG_SPAN;

    public Flight(Settings settings) {
        presetGravity = settings.get(GravitySettings.ACCELERATION);
        fallScale = settings.get(GravitySettings.FALL_SCALE);
        apexScale = settings.get(GravitySettings.APEX_SCALE);
        apexSpeed = apexScale == 1 ? 0 : settings.get(GravitySettings.APEX_SPEED);
        presetMaxFallSpeed = settings.get(GravitySettings.MAX_FALL_SPEED);
        presetDrag = settings.get(GravitySettings.AIR_DRAG);
        dragFade = settings.get(GravitySettings.AIR_DRAG_FADE);
        hold = settings.get(JumpSettings.HOLD);
        extraHeight = settings.get(JumpSettings.EXTRA_HEIGHT);
        holdGravityScale = settings.get(JumpSettings.HOLD_GRAVITY_SCALE);
        releaseFactor = settings.get(JumpSettings.RELEASE_FACTOR);
        amend(false, presetMaxFallSpeed);
    }

    /** Until the next call, turns gravity and drag off or on, and caps the fall, in metres a second. */
    public void amend(boolean suspend, double fallCap) {
        suspended = suspend;
        gravity = suspend ? 0 : presetGravity;
        drag = suspend ? 0 : presetDrag;
        maxFallSpeed = Math.min(presetMaxFallSpeed, fallCap);
    }

    public void holdDragFor(double seconds) {
        dragSpan = seconds;
    }

    /** Whether a move is holding the body up. */
    public boolean isSuspended() {
        return suspended;
    }

    /**
     * The upward speed with which a jump that the button does not shape rises by {@code height} metres, drag aside.
     * From the speed a at which the apex zone starts, it rises a^2 / 2 s g under the zone's gravity s g.
     */
    public double speedToRise(double height) {
        double inZone = apexSpeed * apexSpeed / (2 * apexScale * presetGravity);
        return height <= inZone
                ? Math.sqrt(2 * apexScale * presetGravity * height)
                : Math.sqrt(apexSpeed * apexSpeed + 2 * presetGravity * (height - inZone));
    }

    /** Ends the hold if the button is up or the rise is over, and makes a cut jump's cut. */
    public void readButton(MotorState state, boolean held) {
        double vertical = state.body.verticalVelocity();
        if (state.jump.holding && !(held && vertical > SPEED_TOLERANCE)) {
            state.jump.holding = false;
            if (hold == JumpSettings.Hold.CUT && vertical > 0) {
                state.body.setVerticalVelocity(vertical * releaseFactor);
            }
        }
    }

    /** One engine-style tick of gravity and drag. */
    public void step(MotorState state, double seconds) {
        Body body = state.body;
        double pull = pull(state);
        Vector3dc drift = state.drift();
        body.velocity
                .sub(drift)
                .mul(1 - dragAt(state.riseInAir) * seconds)
                .add(drift)
                .fma(-pull * seconds, body.up);
        limitFall(body);
    }

    /** One engine-style tick of a sustained jump's lift. */
    public void stepSustain(MotorState state, double seconds) {
        if (sustainLeft(state) > 0) {
            state.body.velocity.fma(gravity * seconds, state.jump.direction);
        }
    }

    /** The same, but a hold that runs out inside the tick lifts only until then. */
    public void stepSustainToItsEnd(MotorState state, double seconds) {
        stepSustain(state, Math.min(seconds, sustainLeft(state)));
    }

    /** Seconds for which the vertical acceleration stays as it is, and the body keeps rising or keeps falling. */
    public double steadyTime(MotorState state) {
        double span = drag > 0 ? dragSpan : Double.POSITIVE_INFINITY;
        if (sustainLeft(state) > 0) {
            return Math.min(span, sustainLeft(state));
        }
        double vertical = state.body.verticalVelocity();
        double slowing = -acceleration(state, 0);
        return slowing > 0 ? Math.min(span, (vertical - nextThreshold(state, vertical)) / slowing) : span;
    }

    /** The mean vertical acceleration over a steady span. Drag is taken at the span's middle. */
    public double acceleration(MotorState state, double seconds) {
        double vertical = state.body.verticalVelocity();
        double pull = sustainLeft(state) > 0 ? 0 : pull(state);
        double atStart = -pull - dragAt(state.riseInAir) * vertical;
        double atMiddle = -pull - dragOver(state, seconds) * (vertical + atStart * seconds / 2);
        return vertical <= -maxFallSpeed + SPEED_TOLERANCE ? Math.max(0, atMiddle) : atMiddle;
    }

    /** The drag in the middle of a steady span, per second. */
    public double dragOver(MotorState state, double seconds) {
        return dragAt(state.riseInAir + state.body.verticalVelocity() * seconds / 2);
    }

    public void limitFall(Body body) {
        if (body.verticalVelocity() < -maxFallSpeed) {
            body.setVerticalVelocity(-maxFallSpeed);
        }
    }

    private double pull(MotorState state) {
        double vertical = state.body.verticalVelocity();
        double pull = gravity;
        if (vertical <= SPEED_TOLERANCE) {
            pull *= fallScale;
        } else if (state.jump.holding && hold == JumpSettings.Hold.LIGHTEN) {
            pull *= holdGravityScale;
        }
        boolean nearApex = vertical <= apexSpeed + SPEED_TOLERANCE && vertical > -apexSpeed + SPEED_TOLERANCE;
        return state.jump.jumping && nearApex ? pull * apexScale : pull;
    }

    /** The next vertical velocity below this one at which the pull changes. */
    private double nextThreshold(MotorState state, double vertical) {
        double zone = state.jump.jumping ? apexSpeed : 0;
        if (vertical > zone + SPEED_TOLERANCE) {
            return zone;
        }
        if (vertical > SPEED_TOLERANCE) {
            return 0;
        }
        return vertical > -zone + SPEED_TOLERANCE ? Math.max(-zone, -maxFallSpeed) : -maxFallSpeed;
    }

    private double sustainLeft(MotorState state) {
        JumpState jump = state.jump;
        if (!jump.holding || hold != JumpSettings.Hold.SUSTAIN) {
            return 0;
        }
        double left = extraHeight / jump.launchSpeed - jump.sinceLaunch;
        return left > JumpRules.TIME_TOLERANCE ? left : 0;
    }

    private double dragAt(double rise) {
        if (dragFade == 0) {
            return drag;
        }
        double nearness = 1 - Math.max(0, Math.min(1, rise / dragFade));
        return drag * (nearness * nearness) * (nearness * nearness);
    }

    public static Phase phaseOf(Body body) {
        return body.verticalVelocity() > SPEED_TOLERANCE ? Phase.RISE : Phase.FALL;
    }
}
