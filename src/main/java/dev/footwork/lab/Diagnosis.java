package dev.footwork.lab;

import dev.footwork.lab.trial.JumpTrial;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.settings.groups.WalkSettings;
import dev.footwork.motor.state.TickEvent;
import java.util.ArrayList;
import java.util.List;

/** Finds a preset's warnings, from its settings and from a jump made with them. */
public final class Diagnosis {
    /** The fraction by which the real apex may differ from the height setting without a warning. */
    public static final double APEX_TOLERANCE = 0.05;

    private final Settings settings;
    private final JumpTrial jump;
    private final boolean crouches;
    private final List<Warning> warnings = new ArrayList<>();

    private Diagnosis(Settings settings, JumpTrial jump) {
        this.settings = settings;
        this.jump = jump;
        crouches = settings.get(JumpSettings.MODEL) == JumpSettings.Model.CROUCH;
    }

    public static List<Warning> of(Settings settings, JumpTrial jump) {
        Diagnosis diagnosis = new Diagnosis(settings, jump);
        diagnosis.checkBody();
        if (!TimingSettings.isExact(settings)) {
            diagnosis.checkSpringStability();
            diagnosis.checkDragStability(WalkSettings.DRAG);
            diagnosis.checkDragStability(GravitySettings.AIR_DRAG);
        }
        diagnosis.checkTakeOff();
        diagnosis.checkApex();
        diagnosis.checkLanding();
        diagnosis.warnings.addAll(MoveDiagnosis.of(settings));
        return List.copyOf(diagnosis.warnings);
    }

    private void checkBody() {
        if (crouches && settings.get(LegSettings.MODEL) == LegSettings.Model.RIGID) {
            warn(
                    LegSettings.MODEL,
                    "A crouch jump needs spring legs, so it runs on them.",
                    "Choose spring legs, or the impulse jump.");
        }
        double width = 2 * settings.get(BodySettings.RADIUS);
        if (settings.get(BodySettings.HEIGHT) < width) {
            warn(
                    BodySettings.HEIGHT,
                    "The body is wider than it is tall, so it is a ball " + metres(width) + " across.",
                    "Raise the height, or lower the radius.");
        }
    }

    /**
     * Euler integration that updates the velocity first keeps a spring bounded while k dt^2 + 2 c dt < 4, where k is
     * the stiffness and c the damping. Solving that for 1 / dt gives the lowest stable tick rate.
     */
    private void checkSpringStability() {
        double damping =
                Math.max(settings.get(LegSettings.DAMPING), crouches ? settings.get(JumpSettings.PUSH_OFF_DAMPING) : 0);
        double leastRate = (damping + Math.sqrt(damping * damping + 4 * settings.get(LegSettings.STIFFNESS))) / 4;
        if (LegSettings.areSprung(settings) && settings.get(TimingSettings.TICK_RATE) <= leastRate) {
            warn(
                    Health.UNSTABLE,
                    LegSettings.STIFFNESS,
                    "The spring is unstable at this tick rate.",
                    "Lower the stiffness or the damping, tick at over " + Decimals.fixed(Math.ceil(leastRate), 0)
                            + " Hz, or use exact integration.");
        }
    }

    /** Each tick multiplies the velocity's error by 1 - drag dt, so the error stops shrinking at drag dt = 2. */
    private void checkDragStability(NumberSetting drag) {
        double limit = 2 * settings.get(TimingSettings.TICK_RATE);
        if (drag.appliesTo(settings) && settings.get(drag) >= limit) {
            warn(
                    Health.UNSTABLE,
                    drag,
                    "The drag is unstable at this tick rate.",
                    "Keep it under " + Decimals.shortest(limit) + ", or use exact integration.");
        }
    }

    private void checkTakeOff() {
        boolean beyondTravel = settings.get(JumpSettings.CROUCH_DEPTH) > settings.get(LegSettings.TRAVEL);
        if (jump.saw(TickEvent.PUSH_FELL_SHORT)) {
            warn(
                    JumpSettings.CROUCH_DEPTH,
                    "The push never reaches the crouch depth.",
                    beyondTravel
                            ? "Lower the depth, or give the legs more travel."
                            : "Raise the crouch acceleration, lower the depth, or soften the legs.");
        }
        if (!jump.hasLiftedOff()) {
            warn(
                    Health.NEVER_LIFTS,
                    crouches ? JumpSettings.CROUCH_ACCELERATION : JumpSettings.HEIGHT,
                    "The jump never leaves the ground.",
                    crouches
                            ? "Raise the crouch acceleration or depth, or lower the push-off damping."
                            : "Raise the height, or stiffen the legs.");
        }
        if (jump.saw(TickEvent.SPEED_CAPPED)) {
            warn(
                    Health.UNSTABLE,
                    crouches ? JumpSettings.CROUCH_ACCELERATION : JumpSettings.HEIGHT,
                    "The speed hits its cap of 1000 m/s.",
                    "Weaken the jump, or use exact integration.");
        }
    }

    private void checkApex() {
        double asked = askedHeight(settings);
        if (crouches || !jump.hasLiftedOff() || Math.abs(jump.apex - asked) <= APEX_TOLERANCE * asked) {
            return;
        }
        String mend;
        if (settings.get(GravitySettings.AIR_DRAG) > 0) {
            mend = "Lower the air drag, or set the height by the measured apex.";
        } else if (TimingSettings.isExact(settings)) {
            mend = "Bring the gravity at the apex nearer to 1, or set the height by the measured apex.";
        } else {
            mend = "Use exact integration, or set the height by the measured apex.";
        }
        warn(
                JumpSettings.HEIGHT,
                "The real apex is %s, not the %s asked for.".formatted(metres(jump.apex), metres(asked)),
                mend);
    }

    /** The apex, in metres, that the settings of an impulse jump promise while the button is held. */
    public static double askedHeight(Settings settings) {
        double height = settings.get(JumpSettings.HEIGHT);
        return switch (settings.get(JumpSettings.HOLD)) {
            case NONE, CUT -> height;
            case SUSTAIN -> height + settings.get(JumpSettings.EXTRA_HEIGHT);
            case LIGHTEN -> height / settings.get(JumpSettings.HOLD_GRAVITY_SCALE);
        };
    }

    private void checkLanding() {
        boolean sagsToStop = LegSettings.areSprung(settings)
                && settings.get(GravitySettings.ACCELERATION)
                        >= settings.get(LegSettings.STIFFNESS) * settings.get(LegSettings.TRAVEL);
        if (sagsToStop || jump.saw(TickEvent.LEGS_BOTTOMED_OUT)) {
            warn(LegSettings.TRAVEL, "The legs bottom out.", "Give them more travel, or stiffen them.");
        }
        if (jump.bounces > 0) {
            warn(LegSettings.DAMPING, "The landing bounces.", "Raise the damping.");
        }
    }

    private void warn(Setting<?> setting, String fault, String mend) {
        warn(Health.SOUND, setting, fault, mend);
    }

    private void warn(Health health, Setting<?> setting, String fault, String mend) {
        warnings.add(new Warning(setting, fault, mend, health));
    }

    static String metres(double length) {
        return Decimals.fixed(length, 2) + " m";
    }
}
