package dev.footwork.report;

import dev.footwork.replay.Sides;
import dev.footwork.replay.Trace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jfree.chart.ChartUtils;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;

/** The comparison chart as a PNG, with a title and a legend. */
public final class ChartPicture {
    private static final int WIDTH = 1200;
    private static final int FRAME_HEIGHT = 240;
    private static final int PLOT_HEIGHT = 220;
    private static final float TITLE_SIZE = 20;

    private ChartPicture() {}

    public static byte[] png(String title, Sides<String> names, Sides<Trace> traces, List<Quantity> quantities) {
        ChartStyle style = ChartStyle.PAPER;
        TraceChart chart = new TraceChart(quantities, style);
        chart.show(traces, 0, Math.max(traces.a().duration(), traces.b().duration()));
        JFreeChart page = chart.chart();
        page.setPadding(new RectangleInsets(12, 8, 4, 20));
        page.setTitle(new TextTitle(title, Typeface.regular(TITLE_SIZE)));
        page.getTitle().setPaint(style.text());
        page.addLegend(legend(names, style));
        try {
            return ChartUtils.encodeAsPNG(
                    page.createBufferedImage(WIDTH, FRAME_HEIGHT + PLOT_HEIGHT * quantities.size()));
        } catch (IOException e) {
            throw new UncheckedIOException("Encoding into memory cannot fail", e);
        }
    }

    private static LegendTitle legend(Sides<String> names, ChartStyle style) {
        LegendItemCollection items = new LegendItemCollection();
        names.forEach((side, name) ->
                items.add(new LegendItem(side + "  " + name, style.sides().get(side))));
        LegendTitle legend = new LegendTitle(() -> items);
        legend.setItemFont(Typeface.regular(style.fontSize()));
        legend.setItemPaint(style.text());
        legend.setItemLabelPadding(new RectangleInsets(4, 4, 4, 24));
        legend.setPosition(RectangleEdge.TOP);
        return legend;
    }
}
