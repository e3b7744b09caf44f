package dev.footwork.workbench;

import java.io.IOException;
import java.util.Optional;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Starts JavaFX on an Xvfb of its own, so that window tests never seize a developer's mouse. */
public final class VirtualDisplay implements ExecutionCondition {
    /** Why there is no window to test, if there is none. It is found once. */
    private static final Optional<String> OBSTACLE = start();

    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        if (OBSTACLE.isEmpty()) {
            return ConditionEvaluationResult.enabled("Xvfb is running");
        }
        String message = "The window tests cannot run. " + OBSTACLE.get();
        if ("true".equals(System.getenv("CI"))) {
            throw new AssertionError(message);
        }
        System.err.println(message);
        return ConditionEvaluationResult.disabled(message);
    }

    private static Optional<String> start() {
        String install = " They need Linux with xvfb, libgtk-3-0, libxtst6, libgl1 and libgl1-mesa-dri.";
        String display = System.getenv("DISPLAY");
        if (!OS.LINUX.isCurrentOs() || display == null) {
            return Optional.of("There is no X display to use." + install);
        }
        try {
            Process xvfb = new ProcessBuilder(
                            "Xvfb",
                            display,
                            "-screen",
                            "0",
                            "1280x720x24",
                            "-displayfd",
                            "1",
                            "-nolisten",
                            "tcp",
                            "-terminate")
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            if (xvfb.inputReader().readLine() == null) {
                return Optional.of("Display " + display + " is in use. Choose another with -Dtest.display=:N.");
            }

            Toolkit.start();
            Platform.setImplicitExit(false);
            return Platform.isSupported(ConditionalFeature.SCENE3D)
                    ? Optional.empty()
                    : Optional.of("There is no 3D." + install);
        } catch (IOException e) {
            return Optional.of("Xvfb is not installed." + install);
        } catch (NoWindowException e) {
            return Optional.of(e.getMessage());
        }
    }
}
