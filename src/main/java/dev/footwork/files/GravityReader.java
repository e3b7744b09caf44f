package dev.footwork.files;

import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Json;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.GravityField;
import dev.footwork.level.MobiusStrip;
import dev.footwork.level.PlacedStrip;
import dev.footwork.level.SphereGravity;
import dev.footwork.level.UniformGravity;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;

/** Reads the gravity of a JSON level. What a field leaves out, it takes from the first solid of its own shape. */
final class GravityReader {
    private enum Field {
        UNIFORM,
        SPHERE,
        MOBIUS
    }

    private GravityReader() {}

    static GravityField read(Json.Fields gravity, List<Json.Fields> solids) throws BadInputException {
        return switch (gravity.choice("field", Field.UNIFORM)) {
            case UNIFORM -> uniform(gravity);
            case SPHERE -> sphere(gravity, solids);
            case MOBIUS -> strip(gravity, solids);
        };
    }

    private static GravityField uniform(Json.Fields gravity) throws BadInputException {
        gravity.allowOnly(List.of("field", "up"));
        return new UniformGravity(gravity.read("up", Places::direction).orElse(UniformGravity.Y_UP.direction()));
    }

    private static GravityField sphere(Json.Fields gravity, List<Json.Fields> solids) throws BadInputException {
        gravity.allowOnly(List.of("field", "centre", "center"));
        Optional<Json> centre = gravity.find("centre").or(() -> gravity.find("center"));
        if (centre.isPresent()) {
            return new SphereGravity(Places.point(centre.get()));
        }
        Optional<Json.Fields> ball = first(solids, SolidReader.Shape.SPHERE);
        return new SphereGravity(ball.isPresent() ? Places.pose(ball.get()).toLevel(new Vector3d()) : Vectors.ZERO);
    }

    private static GravityField strip(Json.Fields gravity, List<Json.Fields> solids) throws BadInputException {
        gravity.allowOnly(List.of("field", "radius", "width", "position", "rotation"));
        Json.Fields model = first(solids, SolidReader.Shape.MOBIUS).orElse(gravity);
        boolean placed =
                gravity.find("position").isPresent() || gravity.find("rotation").isPresent();
        return new PlacedStrip(
                SolidReader.strip(gravity, SolidReader.strip(model, MobiusStrip.STANDARD)),
                Places.pose(placed ? gravity : model));
    }

    private static Optional<Json.Fields> first(List<Json.Fields> solids, SolidReader.Shape shape)
            throws BadInputException {
        for (Json.Fields solid : solids) {
            if (SolidReader.shapeOf(solid) == shape) {
                return Optional.of(solid);
            }
        }
        return Optional.empty();
    }
}
