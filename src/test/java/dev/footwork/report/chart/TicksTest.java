package dev.footwork.report.chart;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.motor.settings.Range;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TicksTest {
    @Test
    void aTallPlotHasRoundEvenTicks() {
        assertThat(Ticks.within(new Range(-0.65, 1.37), 0.3)).containsExactly(-0.5, 0, 0.5, 1);
    }

    /** A step of 10 would leave only the 0. */
    @Test
    void aLowPlotOfVelocityHasItsExtremesAndZero() {
        assertThat(Ticks.within(new Range(-8.3, 8.3), 5.5)).containsExactly(-8, 0, 8);
    }

    @Test
    void everyAxisWithRoomForThreeLinesHasTwoTicksThatDoNotTouch() {
        Random random = new Random(1);
        for (int i = 0; i < 10_000; i++) {
            double length = Math.pow(10, random.nextDouble(-2, 5));
            double min = length * random.nextDouble(-3, 3);
            double gap = length / random.nextDouble(3, 9);
            double[] ticks = Ticks.within(new Range(min, min + length), gap);
            assertThat(ticks).hasSizeGreaterThanOrEqualTo(2);
            assertThat(ticks[0]).isGreaterThanOrEqualTo(min);
            assertThat(ticks[ticks.length - 1]).isLessThanOrEqualTo(min + length);
            for (int tick = 1; tick < ticks.length; tick++) {
                assertThat(ticks[tick] - ticks[tick - 1]).isGreaterThanOrEqualTo(gap);
            }
        }
    }
}
