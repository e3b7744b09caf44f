package dev.footwork.lab;

import java.util.EnumSet;
import java.util.List;

/** Metrics that are read from the same kind of run. The metrics of a group are declared next to each other. */
public enum MetricGroup {
    JUMP("Jump", Metric.APEX, Metric.AIR_CONTROL),
    RUN("Run", Metric.TOP_SPEED, Metric.MAX_SLOPE),
    /** These take hundreds of runs each, where the others take a few. */
    REACH("Reach", Metric.JUMP_DISTANCE, Metric.LIMIT_LEDGE),
    /** Each of these exists only while its move is on. */
    MOVES("Moves", Metric.DASH_LENGTH, Metric.GLIDE_GAP);

    private final String title;
    private final List<Metric> metrics;

    MetricGroup(String title, Metric first, Metric last) {
        this.title = title;
        metrics = List.copyOf(EnumSet.range(first, last));
    }

    public String title() {
        return title;
    }

    public List<Metric> metrics() {
        return metrics;
    }
}
