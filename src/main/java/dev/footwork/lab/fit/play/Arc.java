package dev.footwork.lab.fit.play;

import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.Phase;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.motor.state.TickReport;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** A standing jump, tick by tick from the press. The motor plays only as much of its landing as is asked for. */
public final class Arc {
    /** In place of a tick, this lets go of the button at the top of the jump. */
    static final int AT_THE_TOP = Integer.MAX_VALUE;

    /** A body within so many metres of standing, and slower than so many a second, has settled. */
    private static final double SETTLED = 2e-4;

    private static final double STILL = 5e-3;

    private final Stage stage;
    private final List<Integer> plan;
    private final boolean ofFeet;
    private final MotorState state;
    private final MotorInput input = new MotorInput();
    private final double[] heights;
    private final List<Integer> changes = new ArrayList<>();
    private int played;
    private int liftOff = -1;
    private int top;
    private boolean hasLanded;

    /**
     * @param plan the ticks at which the button comes up, goes down again, comes up, and so on
     * @param mostTicks when to give up on a body that has not settled
     */
    Arc(Stage stage, List<Integer> plan, boolean ofFeet, int mostTicks) {
        this.stage = stage;
        this.plan = plan;
        this.ofFeet = ofFeet;
        heights = new double[mostTicks + 1];
        state = stage.standing();
        input.buttons.update(Button.JUMP, true);
        do {
            playTick();
            top = heights[played] > heights[top] ? played : top;
        } while (!hasLanded && !isOver());
    }

    /** Rounds the ticks of the button's changes to a plan. An endless one comes at the top. */
    static List<Integer> plan(double[] ticks, DoubleUnaryOperator rounding) {
        return Arrays.stream(ticks)
                .mapToObj(tick -> Double.isFinite(tick) ? (int) rounding.applyAsDouble(tick) : AT_THE_TOP)
                .toList();
    }

    private void playTick() {
        while (changes.size() < plan.size() && isChangeDue()) {
            input.buttons.update(Button.JUMP, changes.size() % 2 == 1);
            changes.add(played);
        }
        TickReport report = stage.tick(state, input);
        liftOff = liftOff < 0 && report.has(TickEvent.LIFT_OFF) ? played : liftOff;
        hasLanded |= report.has(TickEvent.TOUCH_DOWN) && changes.size() >= plan.size() - 1;
        input.buttons.clearPresses();
        heights[++played] = state.body.feet.y + (ofFeet ? 0 : state.bodyOffset()) - stage.floor();
    }

    private boolean isChangeDue() {
        int next = changes.size();
        int lastChange = next == 0 ? 0 : changes.get(next - 1);
        boolean pastTheTop = played > lastChange && state.phase != Phase.RISE && !state.phase.isWindUp();
        boolean nextPressIsDue = next % 2 == 0 && next + 1 < plan.size() && played >= plan.get(next + 1);
        return nextPressIsDue || (plan.get(next) == AT_THE_TOP ? pastTheTop : played >= plan.get(next));
    }

    private boolean isOver() {
        return played == heights.length - 1
                || (changes.size() >= plan.size() - 1
                        && state.phase == Phase.NONE
                        && Math.abs(state.bodyOffset()) < SETTLED
                        && Math.abs(state.legs.rate) < STILL);
    }

    /** The tick in which the feet leave the ground; 0 if they never do. */
    int liftOff() {
        return Math.max(0, liftOff);
    }

    /** The tick at which the plan's change of that number was made. */
    int tickOfChange(int number) {
        return number < changes.size()
                ? changes.get(number)
                : Math.max(top, plan.get(number) == AT_THE_TOP ? 0 : plan.get(number));
    }

    /** The greatest height before the landing. */
    public double peak() {
        return heights[top];
    }

    /** From the take-off to the peak. */
    public int riseTicks() {
        return top - liftOff();
    }

    /** The height after any number of ticks, whole or not. */
    double at(double ticks) {
        while (played <= ticks && !isOver()) {
            playTick();
        }
        int tick = (int) ticks;
        return ticks <= 0 || tick >= played ? 0 : heights[tick] + (ticks - tick) * (heights[tick + 1] - heights[tick]);
    }

    /** The ticks until the body first rises to a height, or to half its peak if that is lower. */
    double ticksUntil(double height) {
        double mark = Math.min(height, peak() / 2);
        for (int tick = 1; tick <= top; tick++) {
            if (heights[tick] > mark) {
                return tick - (heights[tick] - mark) / (heights[tick] - heights[tick - 1]);
            }
        }
        return 0;
    }
}
