package dev.footwork.engines.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.geometry.Angles;
import java.util.List;
import java.util.Locale;

/**
 * How far a runtime's character strayed from the workbench's in one case.
 *
 * @param metres the greatest distance between them
 * @param degrees the greatest angle between their facings
 * @param wrongStates the ticks at which they differ in what holds them, their move or their height, and by more than a
 *     tick's delay
 */
record Verdict(Case played, double metres, double degrees, int wrongStates) {
    private static final double ON_STILL_GROUND = 0.05;
    private static final double WITH_PLATFORMS = 0.1;
    private static final double FACING = 5;

    static Verdict of(Case played, List<Row> actual) {
        List<Row> expected = played.expected();
        assertThat(actual).as("the ticks of %s", played).hasSameSizeAs(expected);
        double metres = 0;
        double degrees = 0;
        int wrongStates = 0;
        for (int i = 0; i < expected.size(); i++) {
            Row row = actual.get(i);
            metres = Math.max(metres, expected.get(i).distanceTo(row));
            degrees = Math.max(degrees, Math.abs(Angles.wrap(expected.get(i).facing() - row.facing())));
            List<Row> near = expected.subList(Math.max(0, i - 1), Math.min(expected.size(), i + 2));
            wrongStates += near.stream().anyMatch(row::isInTheStateOf) ? 0 : 1;
        }
        return new Verdict(played, metres, degrees, wrongStates);
    }

    boolean passes() {
        return metres <= (played.scene().hasPlatforms() ? WITH_PLATFORMS : ON_STILL_GROUND)
                && degrees <= FACING
                && wrongStates == 0;
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT, "%s: %.3f m, %.1f°, %d ticks in a wrong state", played, metres, degrees, wrongStates);
    }
}
