package dev.footwork.report;

import dev.footwork.files.TraceCsv;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.lab.Measurement;
import dev.footwork.motor.settings.Preset;
import dev.footwork.replay.Sides;
import dev.footwork.report.chart.ChartPicture;
import dev.footwork.report.chart.Line;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A comparison of A and B on one take, ready to be written to a file.
 *
 * @param picture the chart for an image file, which may show something other than these two sides
 * @param sides the chart lines of A and B
 */
public record Comparison(
        Sides<Preset> presets, Sides<Measurement> measurements, Sides<Line> sides, ChartPicture picture, Tally tally) {
    /** The kinds of file that a comparison is written as. */
    public enum Format {
        HTML("Report as HTML"),
        PNG("Charts as PNG"),
        SVG("Charts as SVG"),
        CSV("Traces as CSV");

        private final String label;

        Format(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }

        public String ending() {
            return "." + name().toLowerCase(Locale.ROOT);
        }

        public static Format of(Path file) throws BadInputException {
            return Stream.of(values())
                    .filter(format -> TextFiles.hasEnding(file, format.ending()))
                    .findFirst()
                    .orElseThrow(() -> new BadInputException(
                            "Cannot write the comparison as " + file + ". End the name in .png, .svg, .html or .csv."));
        }
    }

    /** Writes the comparison in the format that the file's extension names. */
    public void write(Path file) throws BadInputException {
        switch (Format.of(file)) {
            case HTML -> TextFiles.write(file, ReportPage.of(this));
            case PNG -> TextFiles.write(file, picture.page().png());
            case SVG -> TextFiles.write(file, picture.page().svg());
            case CSV ->
                TextFiles.stream(
                        file, out -> TraceCsv.writeBoth(presets.map(Preset::name), sides.map(Line::trace), out));
        }
    }
}
