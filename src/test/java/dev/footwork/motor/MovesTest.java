package dev.footwork.motor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.moves.Repertoire;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.motor.travel.Drive;
import dev.footwork.motor.travel.Mode;
import dev.footwork.motor.travel.MotorParts;
import dev.footwork.motor.travel.Move;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** What the integrators promise to any move. */
class MovesTest {
    private static final Level FLAT = BuiltInLevel.FLAT.level();
    private static final double EXACT = 1e-9;

    private final MotorInput input = new MotorInput();

    @Test
    void theFirstMoveInTheListWins() {
        MotorState state = fallForASecond(Settings.DEFAULTS, 10, List.of(parts -> capping(3), parts -> capping(2)));
        assertThat(state.body.feet.y).isCloseTo(100 - 3, within(EXACT));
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

    private static Move capping(double fallSpeed) {
        return (state, drive) -> {
            drive.fallCap = fallSpeed;
            return Drive.FOR_NOW;
        };
    }
}
