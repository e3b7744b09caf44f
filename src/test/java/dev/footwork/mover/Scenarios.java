package dev.footwork.mover;

import dev.footwork.geometry.Angles;
import dev.footwork.motor.settings.Settings;
import dev.footwork.testing.Scenery;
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

    /** Two walls whose faces meet 4 m ahead of the origin. */
    static Scenery corner(double degrees) {
        double x = 8 * Angles.sin(degrees / 2);
        double z = 8 * Angles.cos(degrees / 2) - 4;
        Scenery scenery = Scenery.floor();
        for (int side : new int[] {-1, 1}) {
            scenery.face(
                    Scenery.v(0, 0, -4), Scenery.v(side * x, 0, z), Scenery.v(side * x, 3, z), Scenery.v(0, 3, -4));
        }
        return scenery;
    }
}
