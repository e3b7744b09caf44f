package dev.footwork.lab.reach;

import dev.footwork.motor.settings.Decimals;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.joml.Vector3dc;

/** How places are written for people. */
public final class PlaceText {
    private PlaceText() {}

    /** As in "4, 3, -12.5". */
    public static String of(Vector3dc point) {
        return DoubleStream.of(point.x(), point.y(), point.z())
                .mapToObj(part -> Decimals.shortest(Double.parseDouble(Decimals.fixed(part, 2))))
                .collect(Collectors.joining(", "));
    }

    /** As in "16.5 m²". */
    public static String area(double squareMetres) {
        return Decimals.fixed(squareMetres, 1) + " m²";
    }

    /** As in "reached in 9.5 s". */
    public static String of(Optional<Route> found) {
        return found.map(route -> "reached in " + Decimals.fixed(route.take().duration(), 1) + " s")
                .orElse("no way was found");
    }
}
