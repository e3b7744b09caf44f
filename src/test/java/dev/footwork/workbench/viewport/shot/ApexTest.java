package dev.footwork.workbench.viewport.shot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.files.Library;
import dev.footwork.files.text.BadInputException;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.Phase;
import dev.footwork.replay.Run;
import dev.footwork.replay.Trace;
import dev.footwork.testing.Tuning;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ApexTest {
    /** A tick at 60 Hz lies up to g dt² / 8 = 0.7 mm under the top of the arc. */
    private static final double SAMPLING_METRES = 0.001;

    @Test
    void aBounceDoesNotTakeTheLabelFromItsJump() throws BadInputException {
        Settings bouncy = Tuning.of("jump.height=1.2 legs.model=spring legs.stiffness=600 legs.damping=3");
        Trace trace = Run.play(
                bouncy,
                BuiltInLevel.FLAT.level(),
                Library.namedTake("standing-jump").take());
        long tops = IntStream.range(1, trace.rows())
                .filter(row -> trace.phase(row) == Phase.FALL && trace.phase(row - 1) == Phase.RISE)
                .count();
        assertThat(tops).isGreaterThan(1);
        assertThat(IntStream.range(0, trace.rows())
                        .mapToObj(row -> Apex.of(new Actor(trace, trace.time(row), bouncy, Optional.empty())))
                        .flatMap(Optional::stream))
                .isNotEmpty()
                .allSatisfy(apex -> assertThat(apex.rise()).isCloseTo(1.2, within(SAMPLING_METRES)));
    }
}
