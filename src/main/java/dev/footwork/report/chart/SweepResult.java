package dev.footwork.report.chart;

import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.lab.Metric;
import dev.footwork.lab.solve.Sweep;
import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.Decimals;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A sweep with its points, ready to be drawn or written to a file. */
public record SweepResult(String presetName, Sweep sweep, List<Sweep.Point> points) {
    private static final int DECIMALS = 6;
    private static final int PICTURE_HEIGHT = 720;

    /** Whether the file's extension names a picture. An extension that a sweep cannot be written as is refused. */
    public static boolean isPicture(Path file) throws BadInputException {
        boolean picture = TextFiles.hasEnding(file, ".png") || TextFiles.hasEnding(file, ".svg");
        if (!picture && !TextFiles.hasEnding(file, ".csv")) {
            throw new BadInputException("Cannot write the sweep as " + file + ". End the name in .csv, .png or .svg.");
        }
        return picture;
    }

    /** A picture shows the first metric. */
    public void write(Path file) throws BadInputException {
        if (!isPicture(file)) {
            TextFiles.write(file, csv());
            return;
        }
        Picture picture = Picture.of(
                SweepChart.of(this, ChartStyle.PAPER), metric().label() + " of " + presetName, PICTURE_HEIGHT);
        TextFiles.write(
                file,
                TextFiles.hasEnding(file, ".png")
                        ? picture.png()
                        : picture.svg().getBytes(StandardCharsets.UTF_8));
    }

    public Metric metric() {
        return sweep.metrics().get(0);
    }

    /** A row for each point. A metric that does not exist is an empty cell. */
    public String csv() {
        StringBuilder text = new StringBuilder(line(axis -> axis.setting().key(), Metric::key, "health"));
        for (Sweep.Point point : points) {
            text.append(line(
                    axis -> point.settings().text(axis.setting()),
                    metric -> cell(point.measurement().get(metric)),
                    ChoiceSetting.spell(point.measurement().health())));
        }
        return text.toString();
    }

    /** The point nearest to a place on the chart. A sweep of one setting ignores {@code up}. */
    public Sweep.Point nearest(double across, double up) {
        Sweep.Axis first = sweep.axes().get(0);
        int row = sweep.axes().size() > 1 ? sweep.axes().get(1).nearest(up) : 0;
        return points.get(row * first.count() + first.nearest(across));
    }

    private String line(Function<Sweep.Axis, String> ofAxis, Function<Metric, String> ofMetric, String last) {
        return Stream.concat(
                        sweep.axes().stream().map(ofAxis),
                        sweep.metrics().stream().map(ofMetric))
                .collect(Collectors.joining(",", "", "," + last + "\n"));
    }

    private static String cell(OptionalDouble value) {
        return value.isPresent() ? Decimals.fixed(value.getAsDouble(), DECIMALS) : "";
    }
}
