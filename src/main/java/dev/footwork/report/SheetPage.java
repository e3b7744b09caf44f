package dev.footwork.report;

import dev.footwork.lab.Sizes;
import dev.footwork.lab.trial.Tactics;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.Unit;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.report.chart.ChartStyle;
import dev.footwork.report.chart.Picture;
import dev.footwork.report.chart.Plots;
import dev.footwork.report.text.Figures;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.xy.DefaultXYDataset;

/** A level sheet as one HTML file that prints on a page or two. */
final class SheetPage {
    private static final int CHART_HEIGHT = 560;

    private SheetPage() {}

    static String of(LevelSheet sheet) {
        Sizes sizes = sheet.sizes();
        return Html.fill(
                "sheet.html",
                Map.of(
                        "name",
                        Html.escape(sheet.preset().name()),
                        "stamp",
                        stamp(sheet),
                        "warnings",
                        Html.warnings(sizes.warnings()),
                        "window",
                        sizes.window().text(),
                        "margin",
                        Decimals.fixed(100 * Sizes.MARGIN, 0),
                        "moves",
                        moves(sheet),
                        "sizes",
                        Html.join(sizes.sizes().stream()
                                .map(size -> row(size, sheet.preset().settings()))),
                        "chart",
                        sizes.reaches().isEmpty()
                                ? "<p>This preset has no running jump that can be measured.</p>"
                                : Html.image(chart(sizes), "Reach against height difference"),
                        "reaches",
                        Html.join(sizes.reaches().stream()
                                .sorted(Comparator.comparingDouble(reach -> -reach.rise()))
                                .map(SheetPage::row)),
                        "file",
                        Html.presetFile("The preset's file", sheet.preset())));
    }

    private static String stamp(LevelSheet sheet) {
        Settings settings = sheet.preset().settings();
        return "Preset <b>%s</b>, fingerprint <code>#%s</code>, at %s Hz. The body is %s m tall and %s m wide."
                .formatted(
                        Html.escape(sheet.preset().name()),
                        sheet.fingerprint(),
                        settings.text(TimingSettings.TICK_RATE),
                        settings.text(BodySettings.HEIGHT),
                        Decimals.shortest(2 * settings.get(BodySettings.RADIUS)));
    }

    /** Says what the moves mean for the barriers. It is empty for a preset that has none. */
    private static String moves(LevelSheet sheet) {
        Settings settings = sheet.preset().settings();
        if (sheet.sizes().climbsOneWall()) {
            return "\n<p><b class=\"never\">This character can climb any single wall by jumping off it and coming "
                    + "back.</b> No ledge is a barrier, and no gap is one if its far side goes down as a wall.</p>";
        }
        if (Tactics.usingAll(settings).isEmpty()) {
            return "";
        }
        String walls =
                " It holds for a lone wall: a second wall nearby, or an inside corner, lets wall jumps go higher.";
        return "\n<p><b>Every means</b> is a sprint, the air jumps and all the moves, chained in one leap."
                + " The <b class=\"never\">Never</b> of each gap and ledge lies beyond all that."
                + (MoveSwitch.WALL_JUMP.isOn(settings) ? walls : "") + "</p>";
    }

    private static String meaning(Sizes.Kind kind, Settings settings) {
        boolean aided = !Tactics.usingAll(settings).isEmpty();
        String more = switch (kind) {
            case SPRINT_GAP, LEDGE -> aided ? " It also uses every move." : "";
            case HEADROOM -> MoveSwitch.DUCK.isOn(settings) ? " Never holds for a ducked body too." : "";
            default -> "";
        };
        return kind.meaning() + more;
    }

    private static String row(Sizes.Size size, Settings settings) {
        Sizes.Kind kind = size.kind();
        String safe = kind.isOpening() ? "≥ " : "≤ ";
        String never = kind.isOpening() ? "≤ " : "≥ ";
        return Html.row(
                true,
                kind.label(),
                meaning(kind, settings),
                List.of(
                        figure(safe, size.safe(), kind.unit()),
                        figure("", size.limit(), kind.unit()),
                        figure(never, size.never(), kind.unit())));
    }

    private static String row(Sizes.Reach reach) {
        return Html.row(
                reach.rise() == 0,
                Figures.signed(reach.rise(), 2) + " m",
                "",
                DoubleStream.of(reach.safe(), reach.widest(), reach.sprintSafe(), reach.limit())
                        .mapToObj(gap -> figure("", gap, Unit.METRES))
                        .toList());
    }

    private static String figure(String sign, double size, Unit unit) {
        if (Double.isNaN(size)) {
            return Figures.NONE;
        }
        return sign + (unit == Unit.DEGREES ? Decimals.shortest(size) + "°" : Decimals.fixed(size, 2) + " m");
    }

    /** Plots gap width across and landing height up, so each curve outlines what a jump from the origin can reach. */
    private static Picture chart(Sizes sizes) {
        ChartStyle style = ChartStyle.PAPER;
        DefaultXYDataset curves = new DefaultXYDataset();
        curves.addSeries("Safe", points(sizes, Sizes.Reach::safe));
        curves.addSeries("Limit", points(sizes, Sizes.Reach::widest));
        curves.addSeries("Safe at a sprint", points(sizes, Sizes.Reach::sprintSafe));
        curves.addSeries("Limit with every means", points(sizes, Sizes.Reach::limit));
        XYPlot plot = Plots.ofLines(
                style, Plots.axis(style, "Gap, m", ""), Plots.axis(style, "Landing above take-off, m", ""));
        plot.setDataset(curves);
        List<Color> colours =
                List.of(new Color(0x1f6feb), new Color(0xb08800), new Color(0x008a9e), new Color(0xcf222e));
        for (int i = 0; i < colours.size(); i++) {
            float[] dashes = i % 2 == 0 ? null : new float[] {9, 5};
            plot.getRenderer().setSeriesPaint(i, colours.get(i));
            plot.getRenderer()
                    .setSeriesStroke(i, new BasicStroke(3, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
        }
        ((XYLineAndShapeRenderer) plot.getRenderer()).setLegendLine(new Line2D.Double(-14, 0, 14, 0));
        plot.getDomainAxis().setAutoRange(true);
        plot.getRangeAxis().setAutoRange(true);
        plot.addRangeMarker(new ValueMarker(0, style.text(), new BasicStroke(1)));
        JFreeChart chart = Plots.chart(style, plot);
        chart.addLegend(Plots.legend(style, plot));
        return Picture.of(chart, "What a running jump reaches", CHART_HEIGHT);
    }

    private static double[][] points(Sizes sizes, ToDoubleFunction<Sizes.Reach> gap) {
        return new double[][] {
            sizes.reaches().stream().mapToDouble(gap).toArray(),
            sizes.reaches().stream().mapToDouble(Sizes.Reach::rise).toArray()
        };
    }
}
