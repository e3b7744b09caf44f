package dev.footwork.cli;

import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.lab.Warning;
import java.io.PrintWriter;

/** How the commands spell metrics and warnings. */
final class Printing {
    private Printing() {}

    static String title(Metric metric) {
        String symbol = metric.unit().symbol();
        return symbol.isEmpty() ? metric.key() : metric.key() + " (" + symbol + ")";
    }

    static String line(Warning warning) {
        return warning.setting().key() + ": " + warning.text();
    }

    static void warnings(String preset, Measurement measurement, PrintWriter out) {
        if (!measurement.warnings().isEmpty()) {
            out.println();
            out.println("Warnings for " + preset + ":");
            measurement.warnings().forEach(warning -> out.println("  " + line(warning)));
        }
    }
}
