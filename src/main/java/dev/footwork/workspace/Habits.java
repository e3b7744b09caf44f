package dev.footwork.workspace;

import dev.footwork.input.DrivingKey;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What belongs to a person and not to their work.
 *
 * @param recent paths, latest first
 * @param keys the name of each driving key that is not the usual one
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
