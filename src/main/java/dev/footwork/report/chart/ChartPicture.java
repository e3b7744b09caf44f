package dev.footwork.report.chart;

import dev.footwork.files.GameTrace;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Run;
import java.awt.geom.Line2D;
import java.util.List;
import java.util.Optional;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.title.LegendTitle;

/**
 * A chart as a picture, with a title and a legend.
 *
 * @param quantities what is plotted over time; with none, the picture is of the arc from the side
 */
public record ChartPicture(
        String title, List<Line> lines, Optional<GameTrace> game, Range seconds, List<Quantity> quantities) {

    private static final int FRAME_HEIGHT = 240;
    private static final int PLOT_HEIGHT = 220;

    /** Makes a picture that shows the runs from start to end. */
    public static ChartPicture of(String title, List<Line> lines, List<Quantity> quantities) {
        double end = lines.stream().mapToDouble(line -> line.trace().duration()).reduce(Run.TIME_TOLERANCE, Math::max);
        return new ChartPicture(title, lines, Optional.empty(), new Range(0, end), quantities);
    }

    public ChartPicture showing(List<Quantity> others) {
        return new ChartPicture(title, lines, game, seconds, others);
    }

    public Picture page() {
        ChartStyle style = ChartStyle.PAPER;
        RunChart chart = quantities.isEmpty() ? new ArcChart(style) : new TraceChart(quantities, style);
        chart.show(lines, game, seconds);
        chart.chart().addLegend(legend(style));
        return Picture.of(chart.chart(), title, FRAME_HEIGHT + PLOT_HEIGHT * Math.max(1, quantities.size()));
    }

    private LegendTitle legend(ChartStyle style) {
        LegendItemCollection items = new LegendItemCollection();
        for (Line line : lines) {
            String text = switch (line.pen()) {
                case A, B -> line.pen() + "  " + line.name();
                case A_BEFORE -> "A before";
                case B_BEFORE -> "B before";
                case RATE_1, RATE_2, RATE_3, RATE_4 -> line.name();
            };
            String shift = line.shift() == 0
                    ? ""
                    : ", drawn %s s %s"
                            .formatted(
                                    Decimals.fixed(Math.abs(line.shift()), 3), line.shift() > 0 ? "earlier" : "later");
            items.add(new LegendItem(Picture.fit(text) + shift, style.colour(line.pen())));
        }
        if (game.isPresent()) {
            items.add(new LegendItem(
                    game.get().title(),
                    null,
                    null,
                    null,
                    new Line2D.Double(-12, 0, 13, 0),
                    Plots.GAME_STROKE,
                    style.game()));
        }
        return Plots.legend(style, () -> items);
    }
}
