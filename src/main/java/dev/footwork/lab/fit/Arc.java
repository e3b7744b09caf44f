package dev.footwork.lab.fit;

import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.Phase;
import dev.footwork.motor.state.TickEvent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/** A standing jump that the motor has played, tick by tick from the press. */
final class Arc {
    /** In place of a tick, this lets go of the button at the top of the jump. */
    static final int AT_THE_TOP = Integer.MAX_VALUE;

    /** A body within so many metres of standing, and slower than so many a second, has settled. */
    private static final double SETTLED = 2e-4;

    private static final double STILL = 5e-3;

    private final DoubleStream.Builder played = DoubleStream.builder();
    private final double[] heights;
    private final List<Integer> changes = new ArrayList<>();
    private int liftOff = -1;

    /**
     * @param plan the ticks at which the button comes up, goes down again, comes up, and so on
     * @param mostTicks when to give up on a body that has not settled
     */
    Arc(Rehearsal rehearsal, List<Integer> plan, boolean ofFeet, int mostTicks) {
        MotorState state = rehearsal.standing();
        MotorInput input = new MotorInput();
        input.buttons.update(Button.JUMP, true);
        played.add(0);
        for (int tick = 0; tick < mostTicks && (tick == 0 || !isOver(state, plan)); tick++) {
            while (changes.size() < plan.size() && isDue(plan, tick, state)) {
                input.buttons.update(Button.JUMP, changes.size() % 2 == 1);
                changes.add(tick);
            }
            if (rehearsal.tick(state, input).has(TickEvent.LIFT_OFF) && liftOff < 0) {
                liftOff = tick;
            }
            input.buttons.clearPresses();
            played.add(state.body.feet.y + (ofFeet ? 0 : state.bodyOffset()) - rehearsal.floor());
        }
        heights = played.build().toArray();
    }

    private boolean isDue(List<Integer> plan, int tick, MotorState state) {
        int next = changes.size();
        int lastChange = next == 0 ? 0 : changes.get(next - 1);
        boolean pastTheTop = tick > lastChange && state.phase != Phase.RISE && !state.phase.isWindUp();
        boolean nextPressIsDue = next % 2 == 0 && next + 1 < plan.size() && tick >= plan.get(next + 1);
        return nextPressIsDue || (plan.get(next) == AT_THE_TOP ? pastTheTop : tick >= plan.get(next));
    }

    private boolean isOver(MotorState state, List<Integer> plan) {
        return changes.size() >= plan.size() - 1
                && state.phase == Phase.NONE
                && Math.abs(state.bodyOffset()) < SETTLED
                && Math.abs(state.legs.rate) < STILL;
    }

    /** The tick in which the feet leave the ground; 0 if they never do. */
    int liftOff() {
        return Math.max(0, liftOff);
    }

    /** The tick at which the plan's change of that number was made. */
    int tickOfChange(int number) {
        return number < changes.size() ? changes.get(number) : heights.length;
    }

    double peak() {
        return Arrays.stream(heights).max().orElseThrow();
    }

    /** From the take-off to the peak. */
    int riseTicks() {
        double peak = peak();
        return (int) Arrays.stream(heights).takeWhile(height -> height < peak).count() - liftOff();
    }

    /** The height after any number of ticks, whole or not. */
    double at(double ticks) {
        int tick = (int) ticks;
        return ticks <= 0 || tick >= heights.length - 1
                ? 0
                : heights[tick] + (ticks - tick) * (heights[tick + 1] - heights[tick]);
    }

    /** The ticks until the body first rises to a height, or to half its peak if that is lower. */
    double ticksUntil(double height) {
        double mark = Math.min(height, peak() / 2);
        for (int tick = 1; tick < heights.length; tick++) {
            if (heights[tick] > mark) {
                return tick - (heights[tick] - mark) / (heights[tick] - heights[tick - 1]);
            }
        }
        return 0;
    }
}
