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
        List<String> recent,
        Map<DrivingKey, String> keys) {

    /** The window's place on the screen, in pixels. */
    public record Frame(double x, double y, double width, double height, boolean maximised) {}
}
