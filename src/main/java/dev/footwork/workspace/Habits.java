package dev.footwork.workspace;

import dev.footwork.input.DrivingKey;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Preferences that belong to the user and not to a piece of work.
 *
 * @param recent the paths of recent files, latest first
 * @param keys the name of each keyboard key for movement that differs from the default
 */
public record Habits(
        boolean lightTheme,
        EditScope editScope,
        Optional<Frame> frame,
        Shares shares,
        List<String> recent,
        Map<DrivingKey, String> keys) {

    /** The window's place on the screen, in pixels. */
    public record Frame(double x, double y, double width, double height, boolean maximised) {}

    /**
     * Where the dividers are. A pane whose least size is more than its share takes that size.
     *
     * @param settings the settings' share of the window's width
     * @param analysis the share of the height that the charts and the metrics take
     * @param metrics the metrics' share of the width that they have with the charts
     */
    public record Shares(double settings, double analysis, double metrics) {
        public static final Shares FIRST = new Shares(0.25, 0.4, 0.25);
    }
}
