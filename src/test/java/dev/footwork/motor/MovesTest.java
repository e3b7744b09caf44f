package dev.footwork.motor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.moves.Repertoire;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.Intent;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.motor.travel.Drive;
import dev.footwork.motor.travel.Mode;
import dev.footwork.motor.travel.MotorParts;
import dev.footwork.motor.travel.Move;
import dev.footwork.motor.walk.Stride;
import dev.footwork.motor.walk.WalkModel;
import dev.footwork.testing.Tuning;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the integrators promise to any move, tried with two small ones. */
class MovesTest {
    private static final Level FLAT = BuiltInLevel.FLAT.level();
    private static final double GRAVITY = 20;
    private static final double GLIDE_SPEED = 2;
    private static final double DASH_SPEED = 20;
    /** It is no whole number of ticks at any of the rates. */
    private static final double DASH_SECONDS = 0.137;

    private static final double EXACT = 1e-9;

    private final MotorInput input = new MotorInput();

    @ParameterizedTest
    @ValueSource(ints = {10, 30, 60, 144, 1000})
    void aCappedFallIsTheSameAtEveryRate(int rate) {
        input.buttons.setHeld(Button.JUMP, true);
        MotorState state = fallForASecond(Tuning.of("timing.tickRate=" + rate), 0, List.of(Glide::new));
        double speedingUp = GLIDE_SPEED / GRAVITY;
        assertThat(state.body.feet.y).isCloseTo(100 - GLIDE_SPEED * (1 - speedingUp / 2), within(EXACT));
    }

    @ParameterizedTest
    @CsvSource({"10, exact", "144, exact", "60, jumpThenGravity", "60, gravityThenJump"})
    void aFasterFallIsSlowedAtOnce(int rate, String integration) {
        input.buttons.setHeld(Button.JUMP, true);
        Settings settings = Tuning.of("timing.tickRate=" + rate, "timing.integration=" + integration);
        assertThat(fallForASecond(settings, 30, List.of(Glide::new)).body.feet.y)
                .isCloseTo(100 - GLIDE_SPEED, within(EXACT));
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 30, 60, 144, 1000})
    void aTimedMoveEndsInsideATickAndUsesUpItsPress(int rate) {
        input.buttons.update(Button.JUMP, true);
        Settings settings = Tuning.of("timing.tickRate=" + rate, "walk.airAcceleration=0 jump.airJumps=1");
        MotorState state = fallForASecond(settings, 0, List.of(Dash::new));
        double falling = 1 - DASH_SECONDS;
        assertThat(state.body.feet.y).isCloseTo(100 - GRAVITY * falling * falling / 2, within(EXACT));
        assertThat(state.body.feet.z).isCloseTo(-DASH_SPEED, within(EXACT));
    }

    @Test
    void theFirstMoveInTheListWins() {
        MotorState state = fallForASecond(Settings.DEFAULTS, 0, List.of(parts -> scaling(0.5), parts -> scaling(2)));
        assertThat(state.body.feet.y).isCloseTo(100 - 0.5 * GRAVITY / 2, within(EXACT));
    }

    @Test
    void aMoveThatWritesNothingAndHasNoTimeLeftChangesNothing() {
        MotorState idle = fallForASecond(Settings.DEFAULTS, 80, List.of(parts -> (state, drive) -> 0));
        assertThat(idle).usingRecursiveComparison().isEqualTo(fallForASecond(Settings.DEFAULTS, 80, List.of()));
    }

    @Test
    void aMoveThatIsOffIsNeverConstructed() {
        Repertoire.Entry<Move> off = new Repertoire.Entry<>((settings, level) -> false, parts -> {
            throw new AssertionError("It was constructed.");
        });
        Mode[] modes = new Repertoire(Repertoire.STANDARD.modes(), List.of(off))
                .build(new MotorParts(Settings.DEFAULTS, FLAT));
        assertThat(modes).as("nor is a mode that the level has no use for").hasSize(1);
    }

    @Test
    void aTickThatRunsOutOfSpansSaysSo() {
        Motor motor = motor(Settings.DEFAULTS, List.of(parts -> (state, drive) -> 1e-6));
        assertThat(motor.tick(motor.spawn(Spawn.ORIGIN), input).has(TickEvent.TIME_DROPPED))
                .isTrue();
    }

    private MotorState fallForASecond(Settings settings, double speed, List<Function<MotorParts, Move>> moves) {
        Motor motor = motor(settings, moves);
        MotorState state = motor.spawn(new Spawn(new Vector3d(0, 100, 0), 0).moving(new Vector3d(0, -speed, 0)));
        for (long ticks = Math.round(1 / motor.tickSeconds()); ticks > 0; ticks--) {
            motor.tick(state, input);
            input.buttons.clearPresses();
        }
        return state;
    }

    private static Motor motor(Settings settings, List<Function<MotorParts, Move>> moves) {
        List<Repertoire.Entry<Move>> entries = moves.stream()
                .map(maker -> new Repertoire.Entry<>((any, level) -> true, maker))
                .toList();
        return new Motor(settings, FLAT, new Repertoire(List.of(), entries));
    }

    private static Move scaling(double gravityScale) {
        return (state, drive) -> {
            drive.gravityScale = gravityScale;
            return Drive.FOR_NOW;
        };
    }

    /** Caps the fall while jump is held. */
    private record Glide(MotorParts parts) implements Move {
        @Override
        public double amend(MotorState state, Drive drive) {
            if (parts.intent.buttons.isHeld(Button.JUMP)) {
                drive.fallCap = GLIDE_SPEED;
            }
            return Drive.FOR_NOW;
        }
    }

    /** Flies level for a while after a press of jump. A real move would keep its timer in the motor's state. */
    private static final class Dash implements Move, WalkModel {
        private final Intent intent;
        private double secondsLeft;

        Dash(MotorParts parts) {
            intent = parts.intent;
        }

        @Override
        public void react(MotorState state) {
            if (intent.buttons.takePress(Button.JUMP)) {
                secondsLeft = DASH_SECONDS;
            }
        }

        @Override
        public double amend(MotorState state, Drive drive) {
            if (secondsLeft < EXACT) {
                return Drive.FOR_NOW;
            }
            drive.walk = this;
            drive.gravityScale = 0;
            return secondsLeft;
        }

        @Override
        public void age(MotorState state, double seconds) {
            secondsLeft -= seconds;
        }

        @Override
        public void step(Stride stride, double seconds) {
            stride.direction.mul(DASH_SPEED, stride.velocity);
        }

        @Override
        public void integrate(Stride stride, double seconds) {
            step(stride, seconds);
            stride.velocity.mul(seconds, stride.travel);
        }
    }
}
