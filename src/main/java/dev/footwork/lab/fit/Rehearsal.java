package dev.footwork.lab.fit;

import dev.footwork.level.Spawn;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.Motor;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.TickReport;
import dev.footwork.replay.Run;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The motor with one set of settings on a flat floor. It remembers what it has played, for a search asks again. */
final class Rehearsal {
    /** Building a motor takes about as long as so many ticks. */
    private static final int MOTOR_COST = 60;

    /** With exact timing, a flight with air drag is played in spans, each of which adds about so much of a tick. */
    private static final double SPAN_COST = 0.5;

    private record Jump(List<Integer> plan, boolean ofFeet) {}

    private final Settings settings;
    private final Effort effort;
    private final Motor motor;
    private final MotorState standing;
    private final double tickRate;
    private final double costInAir;
    private final Map<Jump, Arc> arcs = new HashMap<>();
    private final Map<Episode<?>, double[]> misses = new HashMap<>();

    Rehearsal(Settings settings, Effort effort, double dragSpan) {
        this.settings = settings;
        this.effort = effort;
        // Only the presses that made a jump are played, so none of them has to wait.
        motor = Motor.withDragSpan(settings.with(JumpSettings.COOLDOWN, 0.0), BuiltInLevel.FLAT.level(), dragSpan);
        standing = motor.spawn(Spawn.ORIGIN);
        tickRate = settings.get(TimingSettings.TICK_RATE);
        boolean inSpans = TimingSettings.isExact(settings) && settings.get(GravitySettings.AIR_DRAG) > 0;
        costInAir = inSpans ? 1 + SPAN_COST / dragSpan / tickRate : 1;
        effort.spend(MOTOR_COST);
    }

    Settings settings() {
        return settings;
    }

    double tickRate() {
        return tickRate;
    }

    /** The number of the first tick that sees what a take does at a time. */
    int tickAt(double time) {
        return (int) Math.ceil((time - Run.TIME_TOLERANCE) * tickRate);
    }

    MotorState standing() {
        return standing.copy();
    }

    /** The height of standing feet. */
    double floor() {
        return standing.body.feet.y;
    }

    TickReport tick(MotorState state, MotorInput input) {
        effort.spend(state.body.isGrounded() ? 1 : costInAir);
        return motor.tick(state, input);
    }

    Arc arc(List<Integer> plan, boolean ofFeet) {
        return arcs.computeIfAbsent(
                new Jump(plan, ofFeet), jump -> new Arc(this, plan, ofFeet, tickAt(effort.longestJump())));
    }

    Arc heldJump(boolean ofFeet) {
        return arc(List.of(Arc.AT_THE_TOP), ofFeet);
    }

    double[] missesOf(Episode<?> episode) {
        return misses.computeIfAbsent(episode, fresh -> fresh.misses(this));
    }
}
