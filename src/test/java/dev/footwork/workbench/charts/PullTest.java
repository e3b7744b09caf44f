package dev.footwork.workbench.charts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PullTest {
    private static final Measurement START = new Measurement(
            Map.of(
                    Metric.APEX, OptionalDouble.of(1),
                    Metric.TIME_TO_APEX, OptionalDouble.of(0.5),
                    Metric.CROUCH_DIP, OptionalDouble.of(0.25)),
            Set.of(),
            List.of(),
            1);
    private static final Pull.Scale SCALE = new Pull.Scale(1 / 128.0, 1 / 64.0);

    @Test
    void aShakyDragUpwardChangesOnlyTheApexUntilItGoesAcrossToo() {
        Pull pull = new Pull(Grip.APEX, START, SCALE);
        assertThat(pull.wishes(2, 2)).isEmpty();
        assertThat(pull.wishes(8, 32)).isEqualTo(Map.of(Metric.APEX, 1.5));
        assertThat(pull.wishes(-32, 32)).isEqualTo(Map.of(Metric.APEX, 1.5, Metric.TIME_TO_APEX, 0.25));
    }

    @Test
    void aDragBackToWhereItBeganWishesForTheFirstValue() {
        Pull pull = new Pull(Grip.APEX, START, SCALE);
        pull.wishes(0, 32);
        assertThat(pull.wishes(0, 0)).isEqualTo(Map.of(Metric.APEX, 1.0));
    }

    @Test
    void aCrouchDeepensDownwardAndIsNeverNegative() {
        Pull pull = new Pull(Grip.BOTTOM, START, SCALE);
        assertThat(pull.wishes(0, -16)).isEqualTo(Map.of(Metric.CROUCH_DIP, 0.5));
        assertThat(pull.wishes(0, 64)).isEqualTo(Map.of(Metric.CROUCH_DIP, 0.0));
    }
}
