package dev.footwork.lab.fit.play;

import dev.footwork.level.Spawn;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.Motor;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.settings.groups.WalkSettings;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.TickReport;
import java.util.Set;

/** A motor on a flat floor, which tells an {@link Effort} what each tick costs. */
final class Stage {
    /** Building a motor takes about as long as so many ticks. */
    private static final int MOTOR_COST = 60;

    /** With exact timing, a flight with air drag is played in spans, each of which adds about so much of a tick. */
    private static final double SPAN_COST = 0.5;

    /** With exact timing, these walks have no closed form, and their fine steps add about so much to a tick. */
    private static final Set<WalkSettings.Model> IN_FINE_STEPS =
            Set.of(WalkSettings.Model.FORCE, WalkSettings.Model.QUAKE, WalkSettings.Model.UNREAL);

    private static final double FINE_STEPS_COST = 1.4;

    private final Effort effort;
    private final Motor motor;
    private final MotorState standing;
    private final double costOnGround;
    private final double costInAir;

    Stage(Settings settings, double dragSpan, Effort effort) {
        this.effort = effort;
        // Only the presses that made a jump are played, so none of them has to wait.
        motor = Motor.withDragSpan(settings.with(JumpSettings.COOLDOWN, 0.0), BuiltInLevel.FLAT.level(), dragSpan);
        standing = motor.spawn(Spawn.ORIGIN);
        boolean inSpans = TimingSettings.isExact(settings) && settings.get(GravitySettings.AIR_DRAG) > 0;
        boolean inSteps = TimingSettings.isExact(settings) && IN_FINE_STEPS.contains(settings.get(WalkSettings.MODEL));
        costOnGround = inSteps ? 1 + FINE_STEPS_COST : 1;
        costInAir = costOnGround + (inSpans ? SPAN_COST * motor.tickSeconds() / dragSpan : 0);
        effort.spend(MOTOR_COST);
    }

    MotorState standing() {
        return standing.copy();
    }

    /** The height of standing feet. */
    double floor() {
        return standing.body.feet.y;
    }

    TickReport tick(MotorState state, MotorInput input) {
        effort.spend(state.body.isGrounded() ? costOnGround : costInAir);
        return motor.tick(state, input);
    }
}
