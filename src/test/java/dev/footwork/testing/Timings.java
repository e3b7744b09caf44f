package dev.footwork.testing;

import dev.footwork.files.Library;
import dev.footwork.motor.settings.Settings;
import java.util.List;
import java.util.function.Consumer;

/** Every built-in preset at its own timing, and with both integrators at a low and a high tick rate. */
public final class Timings {
    private static final List<String> CHANGES = List.of(
            "",
            "timing.integration=exact timing.tickRate=20",
            "timing.integration=exact timing.tickRate=144",
            "timing.integration=jumpThenGravity timing.tickRate=40",
            "timing.integration=gravityThenJump timing.tickRate=120");

    private Timings() {}

    /** Runs the check with each. A failure names the first few that failed. */
    public static void forEveryPreset(Consumer<Settings> check) {
        List<String> failures = Library.PRESETS.stream()
                .flatMap(preset -> CHANGES.stream().map(change -> failureOf(check, preset, change)))
                .filter(failure -> !failure.isEmpty())
                .toList();
        if (!failures.isEmpty()) {
            throw new AssertionError(failures.size() + " failed:\n"
                    + String.join("\n", failures.subList(0, Math.min(3, failures.size()))));
        }
    }

    private static String failureOf(Consumer<Settings> check, String preset, String change) {
        try {
            check.accept(Tuning.preset(preset, change));
            return "";
        } catch (AssertionError e) {
            return preset + " " + change + ": " + String.valueOf(e.getMessage()).replaceAll("\\s+", " ");
        }
    }
}
