package dev.footwork.cli;

import dev.footwork.lab.PressWindow;
import dev.footwork.motor.settings.InvalidSettingException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --window} option of every command that finds safe gaps and ledges. */
final class PressWindowOption {
    @Option(
            names = "--window",
            paramLabel = "SECONDS",
            description = "How far a press may stray in a safe jump. Default: 0.2.")
    private @Nullable String seconds;

    PressWindow get() throws InvalidSettingException {
        return seconds == null ? PressWindow.DEFAULT : new PressWindow(PressWindow.LEGAL.parse("--window", seconds));
    }
}
