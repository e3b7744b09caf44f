package dev.footwork.mover;

import dev.footwork.motor.settings.Settings;
import dev.footwork.testing.Tuning;
import java.util.stream.Stream;

/** What the mover's scenarios share. */
final class Scenarios {
    /** The capsule's radius with its skin. */
    static final double RADIUS = 0.32;

    static final double MILLIMETRE = 1e-3;

    private Scenarios() {}

    static Stream<Settings> settings() {
        return Stream.of("rigid", "spring")
                .flatMap(legs -> Stream.of(30, 60, 240)
                        .map(rate -> Tuning.of("jump.height=1.6", "legs.model=" + legs, "timing.tickRate=" + rate)));
    }
}
