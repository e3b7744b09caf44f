package dev.footwork.cli;

import dev.footwork.files.Places;
import dev.footwork.files.text.BadInputException;
import dev.footwork.level.Spawn;
import dev.footwork.motor.settings.InvalidSettingException;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Reads the points that options give as X,Y,Z. */
final class Points {
    private Points() {}

    static Spawn moved(Spawn spawn, String text) throws BadInputException {
        return new Spawn(parse("--spawn", text), spawn.yaw(), spawn.side(), spawn.time(), spawn.velocity());
    }

    static List<Vector3dc> parseAll(String option, List<String> texts) throws BadInputException {
        List<Vector3dc> points = new ArrayList<>();
        for (String text : texts) {
            points.add(parse(option, text));
        }
        return points;
    }

    private static Vector3d parse(String option, String text) throws BadInputException {
        String[] parts = text.split(",", -1);
        if (parts.length != 3) {
            throw new BadInputException(option + " is \"" + text + "\". Give it three numbers, such as 0,1.5,-4.");
        }
        try {
            Vector3d point = new Vector3d();
            for (int axis = 0; axis < parts.length; axis++) {
                point.setComponent(axis, Places.COORDINATE.parse("A part of " + option, parts[axis]));
            }
            return point;
        } catch (InvalidSettingException e) {
            throw new BadInputException(e.getMessage(), e);
        }
    }
}
