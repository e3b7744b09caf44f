package dev.footwork.report.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.files.Library;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Run;
import dev.footwork.replay.Trace;
import dev.footwork.testing.Tuning;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class CurveTest {
    @Test
    void aThinnedCurveStaysWithinItsToleranceWithFarFewerPoints() {
        Trace trace = Run.play(
                Tuning.preset("crouch", "timing.tickRate=1000"),
                BuiltInLevel.COURSE.level(),
                Library.namedTake("jump-demo").take());
        double[] times = Curve.thin(Samples.of(trace, Signal.of(Channel.HEIGHT)), new Range(0.5, 4), 0.002);
        double[][] curve = {
            times,
            Arrays.stream(times).map(time -> trace.at(time).get(Channel.HEIGHT)).toArray()
        };
        assertThat(curve[0]).startsWith(0.5).endsWith(4).isSorted().hasSizeLessThan(150);
        for (int i = 1; i < curve[0].length; i++) {
            double middle = trace.at((curve[0][i - 1] + curve[0][i]) / 2).get(Channel.HEIGHT);
            assertThat((curve[1][i - 1] + curve[1][i]) / 2).isCloseTo(middle, within(0.002));
        }
    }
}
