package dev.footwork.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.footwork.files.PresetFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.JsonWriter;
import dev.footwork.lab.Metric;
import dev.footwork.lab.Warning;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Preset;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** How the commands spell metrics, warnings and results. */
final class Printing {
    private static final int JSON_DECIMALS = 6;

    private Printing() {}

    static String title(Metric metric) {
        String symbol = metric.unit().symbol();
        return symbol.isEmpty() ? metric.key() : metric.key() + " (" + symbol + ")";
    }

    static String line(Warning warning) {
        return warning.setting().key() + ": " + warning.text();
    }

    static void warnings(String preset, List<Warning> warnings, PrintWriter out) {
        if (!warnings.isEmpty()) {
            out.println();
            out.println("Warnings for " + preset + ":");
            warnings.forEach(warning -> out.println("  " + line(warning)));
        }
    }

    /** Each change is a line, as in "jump.height 1.2 → 2". */
    static void changes(List<String> changes, PrintWriter out) {
        out.println(changes.isEmpty() ? "No setting changes." : "Changes:");
        changes.forEach(change -> out.println("  " + change));
    }

    /** Writes a preset to a file, or prints it if there is none. */
    static void deliver(Preset preset, @Nullable Path file, CommandLine command) throws BadInputException {
        if (file == null) {
            command.getOut().print(PresetFile.toJson(preset));
        } else {
            PresetFile.write(file, preset);
            command.getErr().println("Wrote " + file);
        }
    }

    static void point(String key, Vector3dc point, JsonGenerator json) throws IOException {
        JsonWriter.numbers(json, key, rounded(point.x()), rounded(point.y()), rounded(point.z()));
    }

    /** A number for JSON, with the noise of arithmetic rounded away. */
    static double rounded(double value) {
        return Double.parseDouble(Decimals.fixed(value, JSON_DECIMALS));
    }
}
