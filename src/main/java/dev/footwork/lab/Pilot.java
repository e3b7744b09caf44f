package dev.footwork.lab;

import dev.footwork.geometry.Angles;
import dev.footwork.lab.trial.Tactics;
import dev.footwork.lab.trial.Technique;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.Phase;
import dev.footwork.replay.TakeKey;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * The player of one leap. It works the stick and the buttons by its technique, and notes each change as a take's key.
 */
final class Pilot {
    final MotorInput input;
    final List<TakeKey> keys = new ArrayList<>();

    private final Leap leap;
    private final Tactics tactics;
    private final Leap.Judge judge;
    private final int pressTick;
    private final int jumpTick;

    /** The lowest altitude from which the character gets on to the goal. */
    private final double lowest;

    private double time;
    private double altitude;
    private int jumps;
    private double launchAltitude = Double.NaN;

    /** The highest altitude since the latest lift-off or dash. */
    private double peak = Double.NEGATIVE_INFINITY;

    private double wallJumpAltitude = Double.NEGATIVE_INFINITY;

    /** Where a climb up a shaft came out on the side away from the goal. The jump across starts from there. */
    private @Nullable Vector3dc wrongSide;

    private final Vector3d goalward = new Vector3d();
    private final Vector3d scratch = new Vector3d();

    Pilot(Leap leap, int pressTick, Leap.Judge judge) {
        this.leap = leap;
        this.pressTick = pressTick;
        this.judge = judge;
        tactics = leap.technique.tactics();
        input = leap.technique.pace().forward();
        jumpTick = (int) Math.min(Integer.MAX_VALUE, (long) pressTick + leap.ticksBeforeJump);
        lowest = judge.goalAltitude() - leap.reach;
    }

    /** Sets the input for the next tick. */
    void steer(MotorState state, int tick) {
        time = tick * leap.tickSeconds;
        altitude = judge.altitude(state);
        peak = state.moves.dash.dashing ? altitude : Math.max(peak, altitude);
        input.yaw = judge.yaw(state);
        input.buttons.clearPresses();
        workJump(state, tick);
        if (tactics.uses(MoveSwitch.DASH)) {
            hold(Button.DASH, tick > jumpTick ? wantsAirDash(state) : tick == pressTick && leap.ticksBeforeJump > 0);
        }
        if (tactics.uses(MoveSwitch.DUCK)) {
            hold(Button.DUCK, wantsToDuck(state));
        }
    }

    void noteLiftOff() {
        launchAltitude = altitude;
        peak = altitude;
    }

    /** Whether nothing is left that could bring the character back up to the goal. */
    boolean isSpent(MotorState state) {
        return jumps > leap.airJumps
                && (leap.rescue == 0 || !state.isFlying() || altitude < judge.goalAltitude() - leap.rescue);
    }

    private void workJump(MotorState state, int tick) {
        if (tick > jumpTick && wantsWallJump(state)) {
            wallJumpAltitude = altitude;
            pressJump();
            push(tactics.style() == Tactics.Style.SHAFT ? -input.moveForward : 1);
        } else if (input.moveForward < 0 && state.body.isGrounded()) {
            wrongSide = new Vector3d(state.body.feet);
            push(1);
        } else if (hasTurnedBack(state)) {
            wrongSide = null;
            pressJump();
        } else if (tick == jumpTick || wantsAirJump(state)) {
            jumps++;
            pressJump();
        } else if (state.isFlying() && state.body.verticalVelocity() < leap.releaseSpeed) {
            hold(Button.JUMP, false);
        }
    }

    private boolean hasTurnedBack(MotorState state) {
        return wrongSide != null
                && Angles.turn(state.heading, state.body.up, input.yaw, goalward)
                                .dot(state.body.feet.sub(wrongSide, scratch))
                        > 0;
    }

    private boolean wantsAirJump(MotorState state) {
        int left = 1 + leap.airJumps - jumps;
        if (left <= 0 || Double.isNaN(launchAltitude) || !isDropping(state)) {
            return false;
        }
        return leap.technique.airJumps() == Technique.AirJumps.FOR_HEIGHT
                || altitude <= launchAltitude + (lowest - launchAltitude) / (left + 1);
    }

    /** Wall jumps go on for as long as each starts higher than the one before. */
    private boolean wantsWallJump(MotorState state) {
        return tactics.uses(MoveSwitch.WALL_JUMP)
                && state.moves.wall.atWall
                && state.isFalling()
                && altitude > wallJumpAltitude;
    }

    private boolean wantsAirDash(MotorState state) {
        int left = leap.airDashes - state.moves.dash.airDashesUsed;
        if (left <= 0 || jumps <= leap.airJumps || !isDropping(state) || input.buttons.isHeld(Button.DASH)) {
            return false;
        }
        double soon = altitude + 2 * state.body.verticalVelocity() * leap.tickSeconds;
        return switch (tactics.airDash()) {
            case EARLY -> true;
            case MIDWAY -> altitude <= peak - (peak - lowest) / (left + 1);
            case LATE -> soon <= peak - (peak - lowest) / left;
            case OFF_WALL -> Double.isFinite(wallJumpAltitude) && !state.moves.wall.atWall;
        };
    }

    /** Ducked hands catch no ledge, so the button is let go on sinking below the goal. */
    private boolean wantsToDuck(MotorState state) {
        boolean reaches = leap.reach > 0 && state.isFalling() && altitude < judge.goalAltitude();
        return !reaches && (tactics.style() == Tactics.Style.CRAWL || (jumps > 0 && !state.body.isGrounded()));
    }

    private static boolean isDropping(MotorState state) {
        return state.phase == Phase.FALL && !state.moves.isTakenOver();
    }

    private void pressJump() {
        input.buttons.setHeld(Button.JUMP, true);
        input.buttons.setPressed(Button.JUMP, true);
        keys.add(TakeKey.at(time).jumping(false));
        keys.add(TakeKey.at(time).jumping(true));
    }

    private void hold(Button button, boolean down) {
        if (down != input.buttons.isHeld(button)) {
            input.buttons.update(button, down);
            keys.add(TakeKey.at(time).holding(button, down));
        }
    }

    private void push(double forward) {
        if (forward != input.moveForward) {
            input.moveForward = forward;
            keys.add(TakeKey.at(time).moving(0, forward));
        }
    }
}
