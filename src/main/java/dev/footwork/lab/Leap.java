package dev.footwork.lab;

import dev.footwork.lab.trial.JumpTrial;
import dev.footwork.lab.trial.Technique;
import dev.footwork.motor.Motor;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.Phase;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.motor.state.TickReport;
import java.util.ArrayList;
import java.util.List;

/** Runs at an obstacle with the stick pushed all the way, and presses the jump button at a chosen tick. */
final class Leap {
    /** A jump that lasts more ticks than this is not searched, because a search plays it hundreds of times. */
    private static final int LONGEST_FLIGHT = 10_000;

    /** Whether a leap is still going, has succeeded or has failed. */
    enum Verdict {
        OPEN,
        MADE,
        LOST
    }

    /** Steers one leap, and says when it is over. */
    interface Judge {
        double yaw(MotorState state);

        double altitude(MotorState state);

        /** The altitude of the ground that the leap aims for. */
        double goalAltitude();

        /** Called after each tick. A leap is {@code spent} once it has no jump left that could save it. */
        Verdict see(MotorState state, boolean spent);
    }

    /** How a leap ended, after how many ticks, and at which ticks the button went down. */
    record Outcome(boolean made, int ticks, List<Integer> presses) {}

    /** The time from the press to the final landing on flat ground, or NaN for a jump that never comes down. */
    final double flightSeconds;

    private final Technique technique;
    private final int airJumps;
    private final double tickSeconds;

    Leap(Trials trials, Technique technique) {
        this.technique = technique;
        airJumps = technique.airJumpsOf(trials.settings);
        tickSeconds = TimingSettings.tickSeconds(trials.settings);
        double airJumpSeconds = airJumps == 0
                ? 0
                : JumpTrial.held(trials.settings.with(JumpSettings.MODEL, JumpSettings.Model.IMPULSE)).touchDown;
        flightSeconds = trials.held().touchDown + airJumps * airJumpSeconds;
    }

    boolean isSearchable() {
        return flightSeconds / tickSeconds < LONGEST_FLIGHT;
    }

    /** Plays one leap. It counts as failed if the judge has not decided by {@code lastTick}. */
    Outcome play(Motor motor, MotorState state, int pressTick, int lastTick, Judge judge) {
        MotorInput input = technique.pace().forward();
        List<Integer> presses = new ArrayList<>();
        double launchAltitude = Double.NaN;
        Verdict verdict = Verdict.OPEN;
        int tick = 0;
        for (; verdict == Verdict.OPEN && tick <= lastTick; tick++) {
            input.yaw = judge.yaw(state);
            input.buttons.setHeld(Button.JUMP, tick >= pressTick);
            input.buttons.setPressed(
                    Button.JUMP, tick == pressTick || wantsAirJump(state, launchAltitude, presses.size(), judge));
            if (input.buttons.wasPressed(Button.JUMP)) {
                presses.add(tick);
            }
            double altitude = judge.altitude(state);
            TickReport report = motor.tick(state, input);
            launchAltitude = report.has(TickEvent.LIFT_OFF) ? altitude : launchAltitude;
            verdict = report.has(TickEvent.RESPAWN) ? Verdict.LOST : judge.see(state, presses.size() > airJumps);
        }
        return new Outcome(verdict == Verdict.MADE, tick, presses);
    }

    private boolean wantsAirJump(MotorState state, double launchAltitude, int pressed, Judge judge) {
        int left = 1 + airJumps - pressed;
        if (left == 0 || Double.isNaN(launchAltitude) || state.phase != Phase.FALL) {
            return false;
        }
        return technique.airJumps() == Technique.AirJumps.FOR_HEIGHT
                || judge.altitude(state) <= launchAltitude + (judge.goalAltitude() - launchAltitude) / (left + 1);
    }
}
