package dev.footwork.workbench.charts;

import dev.footwork.motor.settings.Range;
import dev.footwork.report.chart.Line;
import dev.footwork.report.chart.Quantity;
import dev.footwork.report.chart.RunChart;
import dev.footwork.workbench.model.view.JumpMarks;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import javafx.scene.layout.Region;

/**
 * A chart as it lies on the screen.
 *
 * @param lines the lines that are not faint
 * @param plots the pixels that each plot covers, from the top down
 */
record Drawing(RunChart chart, List<Line> lines, Range seconds, List<Rectangle2D> plots) {
    /** A jump must be this many pixels wide for its width to tell the time. */
    private static final double LEAST_JUMP_PIXELS = 4;

    Rectangle2D area() {
        return plots.get(0).createUnion(plots.get(plots.size() - 1));
    }

    /** The pixel of a line's height at a time. It is empty if the height is not plotted. */
    Optional<Point2D> place(Line line, double time) {
        return chart.place(line, seconds.min(), time, plots);
    }

    /** On a chart over time: how far from the left a time lies, or the nearer edge. */
    double pixelOf(double time) {
        Rectangle2D area = area();
        return Math.rint(area.getX() + area.getWidth() * (seconds.clamp(time) - seconds.min()) / seconds.length());
    }

    /** Lays a node over all the plots, between two times. */
    void cover(Region shade, double from, double to) {
        shade.resizeRelocate(pixelOf(from), area().getY(), pixelOf(to) - pixelOf(from), area().getHeight());
    }

    /** Reads the scale off a jump's own curve, which serves a chart over distance as well as one over time. */
    Pull.Scale scaleOf(Line line, JumpMarks jump) {
        Point2D takeOff = place(line, jump.takeOff()).orElseThrow();
        double width = place(line, jump.end()).orElseThrow().getX() - takeOff.getX();
        double height = takeOff.getY() - place(line, jump.apex()).orElseThrow().getY();
        double rise = Quantity.HEIGHT.at(line.at(jump.apex())) - Quantity.HEIGHT.at(line.at(jump.takeOff()));
        return new Pull.Scale(
                width < LEAST_JUMP_PIXELS ? 0 : (jump.end() - jump.takeOff()) / width, height > 0 ? rise / height : 0);
    }
}
