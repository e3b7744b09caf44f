package dev.footwork.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.footwork.files.text.JsonWriter;
import dev.footwork.lab.Metric;
import dev.footwork.lab.Warning;
import dev.footwork.motor.settings.Decimals;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import org.joml.Vector3dc;

/** How the commands spell metrics and warnings. */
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

    static void point(String key, Vector3dc point, JsonGenerator json) throws IOException {
        JsonWriter.numbers(json, key, rounded(point.x()), rounded(point.y()), rounded(point.z()));
    }

    /** A number for JSON, with the noise of arithmetic rounded away. */
    static double rounded(double value) {
        return Double.parseDouble(Decimals.fixed(value, JSON_DECIMALS));
    }
}
