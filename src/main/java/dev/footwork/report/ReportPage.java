package dev.footwork.report;

import static dev.footwork.report.Html.escape;
import static dev.footwork.report.Html.join;
import static dev.footwork.report.Html.row;

import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.report.chart.ArcChart;
import dev.footwork.report.chart.ChartPicture;
import dev.footwork.report.chart.Line;
import dev.footwork.report.chart.Quantity;
import dev.footwork.report.text.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A comparison as one HTML file that loads nothing else. */
final class ReportPage {
    /** The summary names this many differences at most. */
    private static final int HEADLINES = 4;

    /** A run shorter than this many metres has no arc worth drawing. */
    private static final double LEAST_ARC = 0.5;

    private final Comparison comparison;
    private final Sides<Preset> presets;

    private ReportPage(Comparison comparison) {
        this.comparison = comparison;
        presets = comparison.presets();
    }

    static String of(Comparison comparison) {
        return new ReportPage(comparison).fill();
    }

    private String fill() {
        return Html.fill(
                "report.html",
                Map.of(
                        "nameA", escape(presets.a().name()),
                        "nameB", escape(presets.b().name()),
                        "sides", card(Side.A) + card(Side.B),
                        "summary", summary(),
                        "charts", charts(),
                        "metrics",
                                join(Metric.of(presets.stream().map(Preset::settings)).stream()
                                        .map(this::metricRow)),
                        "settings", settings(),
                        "files", file(Side.A) + file(Side.B)));
    }

    private String card(Side side) {

        return "<section class=\"card %1$s\"><h2><b>%1$s</b> %2$s</h2><p>%3$s</p>%4$s</section>"
                .formatted(
                        side,
                        escape(presets.get(side).name()),
                        escape(presets.get(side).description()),
                        Html.warnings(comparison.measurements().get(side).warnings()));
    }

    /** The metrics are considered in order of how much they say about a jump. */
    private String summary() {
        Sides<Measurement> both = comparison.measurements();
        List<String> points = new ArrayList<>(Stream.of(Metric.values())
                .filter(this::differs)
                .limit(HEADLINES)
                .map(metric -> "%s: <b class=\"A\">%s</b> in A, <b class=\"B\">%s</b> in B."
                        .formatted(metric.label(), figure(metric, both.a()), figure(metric, both.b())))
                .toList());
        if (points.isEmpty()) {
            points.add("Every metric is the same in both.");
        }
        Tally tally = comparison.tally();
        if (tally.rounds() > 0) {
            points.add("Blind trial: %s for A, %s for B, %s undecided. %s"
                    .formatted(tally.forA(), tally.forB(), tally.undecided(), tally.verdict()));
        }
        return join(points.stream().map(point -> "<li>" + point + "</li>"));
    }

    private String charts() {
        ChartPicture shown = comparison.picture();
        List<Line> lines = comparison.sides().stream().toList();
        List<Quantity> quantities = shown.quantities().isEmpty() ? Quantity.JUMP : shown.quantities();
        ChartPicture overTime = new ChartPicture(shown.title(), lines, shown.game(), shown.seconds(), quantities);
        boolean travels = lines.stream()
                .anyMatch(line -> ArcChart.distance(
                                line, shown.seconds().min(), shown.seconds().max())
                        > LEAST_ARC);
        return Html.image(overTime.page(), "A and B over time")
                + (travels ? Html.image(overTime.showing(List.of()).page(), "The arcs of A and B from the side") : "");
    }

    private String metricRow(Metric metric) {
        Sides<Measurement> both = comparison.measurements();
        return row(
                differs(metric),
                metric.label(),
                metric.meaning(),
                List.of(figure(metric, both.a()), figure(metric, both.b()), Figures.difference(metric, both)));
    }

    private String settings() {
        Sides<Settings> both = presets.map(Preset::settings);
        List<Setting<?>> differences = Catalogue.differences(both.a(), both.b());
        return differences.isEmpty()
                ? "<tr><td colspan=\"3\">No setting differs.</td></tr>"
                : join(differences.stream()
                        .map(setting -> row(
                                true,
                                setting.key(),
                                setting.about().feel(),
                                List.of(both.a().text(setting), both.b().text(setting)))));
    }

    private String file(Side side) {
        return Html.presetFile("The preset file of " + side, presets.get(side));
    }

    private boolean differs(Metric metric) {
        return !Figures.value(metric, comparison.measurements().a())
                .equals(Figures.value(metric, comparison.measurements().b()));
    }

    private static String figure(Metric metric, Measurement measurement) {
        String unit = measurement.get(metric).isPresent() ? metric.unit().symbol() : "";
        return (Figures.value(metric, measurement) + " " + unit).strip();
    }
}
