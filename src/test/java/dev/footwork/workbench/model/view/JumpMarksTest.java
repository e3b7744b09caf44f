package dev.footwork.workbench.model.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Run;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import dev.footwork.replay.Trace;
import dev.footwork.report.chart.Line;
import dev.footwork.report.chart.Pen;
import dev.footwork.testing.Tuning;
import java.util.List;
import org.junit.jupiter.api.Test;

class JumpMarksTest {
    private static final double TICK = 0.001;
    private static final Take TWO_JUMPS = Take.of(
            5,
            TakeKey.at(0.5).jumping(true),
            TakeKey.at(1.5).jumping(false),
            TakeKey.at(3).jumping(true));

    /** A jump of 1.2 m under 20 m/s² rises for the root of 2 × 1.2 / 20 seconds, and falls for as long. */
    @Test
    void anInstantJumpHasAnApexAndALandingButNoCrouch() {
        double rise = Math.sqrt(0.12);
        List<JumpMarks> jumps = JumpMarks.of(line("impulse", 0), new Range(0, 5));
        assertThat(jumps).hasSize(2);
        assertThat(jumps.get(1).bottom()).isEmpty();
        assertThat(jumps.get(1).takeOff()).isCloseTo(3, within(2 * TICK));
        assertThat(jumps.get(1).apex()).isCloseTo(3 + rise, within(2 * TICK));
        assertThat(jumps.get(1).landing().orElseThrow()).isCloseTo(3 + 2 * rise, within(2 * TICK));
    }

    @Test
    void aCrouchIsDeepestWhereTheBodyStopsSinking() {
        Line line = line("crouch", 0.25);
        JumpMarks jump = JumpMarks.of(line, new Range(0, 2)).get(0);
        double bottom = jump.bottom().orElseThrow();
        assertThat(bottom).isBetween(0.25, jump.takeOff());
        assertThat(line.at(bottom - TICK).get(Channel.VERTICAL_VELOCITY)).isNegative();
        assertThat(line.at(bottom + TICK).get(Channel.VERTICAL_VELOCITY)).isPositive();
    }

    @Test
    void aJumpThatIsPartlyOutOfViewHasNoMarks() {
        assertThat(JumpMarks.of(line("impulse", 0), new Range(0.6, 3.5))).isEmpty();
    }

    private static Line line(String preset, double shift) {
        Trace trace = Run.play(Tuning.preset(preset, "timing.tickRate=1000"), BuiltInLevel.FLAT.level(), TWO_JUMPS);
        return new Line(preset, trace, shift, Pen.A);
    }
}
