package dev.footwork.workbench.model.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IntervalTest {
    /** 0.03 s is two frames at 60 a second and five at 144. At 20 a second it is one, and the four frames decide. */
    @ParameterizedTest
    @CsvSource({"60, 2", "144, 5", "20, 4"})
    void theFramesCountOnlyOnASlowDisplay(double framesASecond, int framesToWait) {
        Interval interval = new Interval(0.03, 4);
        for (int frame = 0; frame < framesToWait; frame++) {
            assertThat(interval.isDue()).isFalse();
            interval.advance(1 / framesASecond);
        }
        assertThat(interval.isDue()).isTrue();
        interval.restart();
        assertThat(interval.isDue()).isFalse();
    }
}
