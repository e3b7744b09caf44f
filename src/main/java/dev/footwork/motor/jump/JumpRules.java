package dev.footwork.motor.jump;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.Intent;
import dev.footwork.motor.state.JumpState;
import dev.footwork.motor.state.MotorState;
import dev.footwork.mover.Support;

/** Decides when a press becomes a jump: the buffer, coyote time, the cooldown and air jumps. */
public final class JumpRules {
    /** Times that differ by less than this are equal, in seconds. Sums of ticks are never quite round. */
    public static final double TIME_TOLERANCE = 1e-9;

    /** On what footing a jump is granted. */
    public enum Grant {
        NONE,
        FROM_GROUND,
        /**
         * The jump is allowed without firm footing: in coyote time, on a slide, or while the ground check still reports
         * ground.
         */
        WITHOUT_FOOTING,
        AIR_JUMP
    }

    private final double tickSeconds;
    private final double bufferTime;
    private final double coyoteTime;
    private final double cooldown;
    private final int airJumps;
    private final boolean fromSlide;
    private final boolean needsHold;
    private final boolean trustsGroundCheck;

    /** Whether a press keeps asking until the button is let go or the character is in the air. No buffer is used. */
    private final boolean pressStands;

    /** Whether such a press also launches more than once. */
    private final boolean relaunches;

    public JumpRules(Settings settings, JumpModel model) {
        tickSeconds = TimingSettings.tickSeconds(settings);
        bufferTime = settings.get(JumpSettings.BUFFER_TIME);
        coyoteTime = settings.get(JumpSettings.COYOTE_TIME);
        cooldown = settings.get(JumpSettings.COOLDOWN);
        airJumps = settings.get(JumpSettings.AIR_JUMPS).intValue();
        fromSlide = settings.get(JumpSettings.FROM_SLIDE);
        trustsGroundCheck = model.isInstant();
        pressStands = JumpSettings.RELAUNCH.appliesTo(settings) && settings.get(JumpSettings.RELAUNCH);
        relaunches = pressStands && !TimingSettings.isExact(settings);
        needsHold = pressStands || settings.get(JumpSettings.BUFFER_NEEDS_HOLD);
    }

    public void readButton(MotorState state, Intent intent) {
        JumpState jump = state.jump;
        if (intent.buttons.takePress(Button.JUMP) && !state.phase.isWindUp()) {
            jump.sincePress = 0;
            jump.pressUsed = false;
        } else if ((needsHold && !intent.buttons.isHeld(Button.JUMP)) || (pressStands && !state.sensesGround)) {
            jump.sincePress = JumpState.NEVER;
        }
    }

    /** Answers the press that is waiting, if there is one, and uses it up if the answer is a jump. */
    public Grant grant(MotorState state) {
        JumpState jump = state.jump;
        Grant grant = isAsking(jump) && !state.phase.isWindUp() ? entitlement(state) : Grant.NONE;
        if (grant == Grant.NONE) {
            if (pressStands && !state.sensesGround) {
                jump.sincePress = JumpState.NEVER;
            }
            return grant;
        }
        jump.pressUsed = true;
        if (!relaunches) {
            jump.sincePress = JumpState.NEVER;
        }
        jump.airJumpsUsed = grant == Grant.AIR_JUMP ? jump.airJumpsUsed + 1 : 0;
        return grant;
    }

    /** Uses up the waiting press, if there is one, for a jump that needs no ground. */
    public boolean takePress(MotorState state) {
        boolean asking = isAsking(state.jump);
        state.jump.sincePress = JumpState.NEVER;
        state.jump.pressUsed |= asking;
        return asking;
    }

    /** The same for a move, which is asked before the button is read. A press that has jumped already is left alone. */
    public boolean takeFreshPress(MotorState state, Intent intent) {
        boolean asking = intent.buttons.takePress(Button.JUMP) || (isAsking(state.jump) && !state.jump.pressUsed);
        if (asking) {
            state.jump.sincePress = JumpState.NEVER;
        }
        return asking;
    }

    /** Keeps this tick's press in the buffer for the ground, so that it does not become an air jump. */
    public void keepPressForGround(MotorState state, Intent intent) {
        if (intent.buttons.takePress(Button.JUMP)) {
            state.jump.sincePress = 0;
            state.jump.pressUsed = true;
        }
    }

    /** Seconds until the cooldown stops holding a press back. */
    public double timeToGrant(MotorState state) {
        JumpState jump = state.jump;
        return isAsking(jump) && state.sensesGround && !isReady(jump) ? cooldown - jump.sinceLanding : JumpState.NEVER;
    }

    /** Seconds for which the rules go on as if the ground were still there. */
    public double coyoteTimeLeft(MotorState state) {
        double left = coyoteTime - state.jump.sinceGround;
        return left > TIME_TOLERANCE ? left : 0;
    }

    /** Lets time pass, before the move that ends it has changed what holds the body. */
    public void age(MotorState state, double seconds, boolean wasGrounded) {
        JumpState jump = state.jump;
        jump.sincePress += seconds;
        jump.sinceLaunch += seconds;
        jump.sinceGround = wasGrounded ? 0 : jump.sinceGround + seconds;
        if (state.sensesGround) {
            jump.sinceLanding += seconds;
        }
        if (wasGrounded) {
            jump.airJumpsUsed = 0;
        }
    }

    private boolean isAsking(JumpState jump) {
        boolean thisTick = bufferTime == 0 && jump.sincePress < tickSeconds - TIME_TOLERANCE;
        return pressStands
                ? jump.sincePress != JumpState.NEVER
                : thisTick || jump.sincePress <= bufferTime + TIME_TOLERANCE;
    }

    private Grant entitlement(MotorState state) {
        JumpState jump = state.jump;
        boolean mayLaunch = isReady(jump) && (relaunches || !state.isInJumpRise());
        if (state.body.isGrounded()) {
            return mayLaunch && state.sensesGround ? Grant.FROM_GROUND : Grant.NONE;
        }
        if (mayLaunch && (hasFootingOfSorts(state) || coyoteTimeLeft(state) > 0)) {
            return Grant.WITHOUT_FOOTING;
        }
        boolean inAir = state.body.support == Support.AIR;
        return inAir && !jump.pressUsed && jump.airJumpsUsed < airJumps ? Grant.AIR_JUMP : Grant.NONE;
    }

    private boolean hasFootingOfSorts(MotorState state) {
        return state.body.support == Support.SLIDE ? fromSlide : trustsGroundCheck && state.sensesGround;
    }

    private boolean isReady(JumpState jump) {
        return jump.sinceLanding >= cooldown - TIME_TOLERANCE;
    }

    /** Whether a crouch has lost its ground, and has no coyote time left to finish in. */
    public boolean isWindUpStranded(MotorState state) {
        return !state.body.isGrounded() && state.phase.isWindUp() && coyoteTimeLeft(state) == 0;
    }
}
