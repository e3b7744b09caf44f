package dev.footwork.workbench.viewport.marks;

import dev.footwork.replay.Cut;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** The path of the feet around a moment of a trace. */
public final class Trail {
    /** How far the trail reaches back, and in Review forward, in seconds. */
    public static final double SECONDS = 3;

    /** Points nearer than this to the one before, in metres, add nothing. */
    private static final double LEAST_STEP = 0.04;

    /** Metres over the ground, so that the line is not half buried. */
    private static final double LIFT = 0.03;

    /** From the start of one dash to the next. */
    private static final double DASH_SECONDS = 0.05;

    private Trail() {}

    /** One path for each unbroken stretch between two times. */
    public static List<List<Vector3d>> between(Trace trace, double from, double to) {
        List<List<Vector3d>> paths = new ArrayList<>();
        List<Vector3d> path = new ArrayList<>(List.of(point(trace.at(from))));
        for (int row = trace.rowAt(from) + 1, last = trace.rowAt(to); row <= last; row++) {
            Vector3d point = point(new Moment(trace, row, 0));
            if (trace.cut(row) != Cut.NONE) {
                paths.add(path);
                path = new ArrayList<>(List.of(point));
            } else if (point.distance(path.get(path.size() - 1)) > LEAST_STEP) {
                path.add(point);
            }
        }
        path.add(point(trace.at(to)));
        paths.add(path);
        return paths;
    }

    /** The same path, dashed. The dashes are fixed in time, so they do not crawl as the two times move. */
    public static List<List<Vector3d>> dashes(Trace trace, double from, double to) {
        return IntStream.range((int) Math.ceil(Math.max(0, from) / DASH_SECONDS), (int)
                        (Math.min(trace.duration(), to) / DASH_SECONDS))
                .mapToObj(dash -> between(trace, dash * DASH_SECONDS, (dash + 0.5) * DASH_SECONDS))
                .flatMap(List::stream)
                .toList();
    }

    private static Vector3d point(Moment moment) {
        return moment.feet().fma(LIFT, moment.up());
    }
}
