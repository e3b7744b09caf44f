package dev.footwork.files;

import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Json;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.Motion;
import dev.footwork.level.Track;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.state.SpeedCap;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;

/** Reads the motion of a solid in a JSON level. */
final class MotionReader {
    /** In degrees a second. */
    private static final Range SPIN = new Range(-3600, 3600);

    private MotionReader() {}

    static Motion read(Json.Fields motion, Vector3dc pivot) throws BadInputException {
        motion.allowOnly(List.of("path", "repeat", "spin"));
        List<Track.Waypoint> path = new ArrayList<>();
        for (Json point : motion.read("path", Json::items).orElse(List.of())) {
            path.add(waypoint(point.fields(), path));
        }
        Track.Repeat repeat = motion.choice("repeat", Track.Repeat.ONCE);
        Vector3dc spin = motion.read("spin", value -> value.vector(SPIN)).orElse(Vectors.ZERO);
        return new Motion(path.isEmpty() ? Track.STILL : new Track(path, repeat), spin, pivot);
    }

    private static Track.Waypoint waypoint(Json.Fields point, List<Track.Waypoint> earlier) throws BadInputException {
        point.allowOnly(List.of("time", "offset"));
        Track.Waypoint waypoint = new Track.Waypoint(
                point.require("time", "0").number(Places.LEVEL_TIME),
                Places.point(point.require("offset", "[0, 3, 0]")));
        if (earlier.isEmpty()) {
            return waypoint;
        }
        Track.Waypoint before = earlier.get(earlier.size() - 1);
        if (waypoint.time() <= before.time()) {
            throw point.complaint(
                    point.place().subject() + " is no later than the point before it. Give it a later time.");
        }
        if (waypoint.offset().distance(before.offset())
                > SpeedCap.METRES_PER_SECOND * (waypoint.time() - before.time())) {
            throw point.complaint("%s is reached at over %s m/s. Give it a later time."
                    .formatted(point.place().subject(), Decimals.shortest(SpeedCap.METRES_PER_SECOND)));
        }
        return waypoint;
    }
}
