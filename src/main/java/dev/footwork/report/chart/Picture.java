package dev.footwork.report.chart;

import dev.footwork.report.text.TextTable;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.commons.lang3.StringUtils;
import org.jfree.chart.ChartUtils;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.RectangleInsets;

/** A chart on a page of its own, with a title. */
public record Picture(JFreeChart chart, int height) {
    static final int WIDTH = 1200;

    private static final float TITLE_SIZE = 20;

    /** A name longer than this many letters is cut, or it would crowd the plots out. */
    private static final int LONGEST_TEXT = 120;

    public static Picture of(JFreeChart chart, String title, int height) {
        chart.setPadding(new RectangleInsets(12, 8, 4, 20));
        chart.setTitle(new TextTitle(fit(title), Typeface.regular(TITLE_SIZE)));
        chart.getTitle().setPaint(ChartStyle.PAPER.text());
        return new Picture(chart, height);
    }

    public byte[] png() {
        try {
            return ChartUtils.encodeAsPNG(chart.createBufferedImage(WIDTH, height));
        } catch (IOException e) {
            throw new UncheckedIOException("Encoding into memory cannot fail", e);
        }
    }

    public String svg() {
        return Svg.of(chart, WIDTH, height);
    }

    static String fit(String text) {
        return TextTable.oneLine(StringUtils.abbreviate(text, "…", LONGEST_TEXT));
    }
}
