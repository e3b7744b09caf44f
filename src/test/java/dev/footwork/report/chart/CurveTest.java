package dev.footwork.report.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.files.Library;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Run;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import dev.footwork.replay.Trace;
import dev.footwork.testing.Tuning;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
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

    @Test
    void aFaintLineDoesNotSetTheAxis() {
        List<Line> lines = List.of(jump(30, Pen.A_BEFORE), jump(1, Pen.A));
        Range extent = Curve.extent(lines, Optional.empty(), Quantity.HEIGHT, new Range(0, 2));
        assertThat(extent.max()).isCloseTo(1.1, within(0.002));
    }

    @Test
    void aCurveThatLeavesThePlotIsCutAtTheEdge() {
        double[][] cut = Curve.cut(new double[][] {{0, 2, 4}, {0, 4, 0}}, new Rectangle2D.Double(-1, -1, 6, 3));
        assertThat(cut[0]).containsExactly(0, 0, 1, 3, 3, 4);
        assertThat(Arrays.stream(cut[1]).boxed()).containsExactly(Double.NaN, 0.0, 2.0, Double.NaN, 2.0, 0.0);
    }

    private static Line jump(double height, Pen pen) {
        Trace trace = Run.play(
                Tuning.preset("impulse", "jump.height=" + height),
                BuiltInLevel.FLAT.level(),
                Take.of(2, TakeKey.at(0).jumping(true)));
        return new Line("", trace, 0, pen);
    }
}
