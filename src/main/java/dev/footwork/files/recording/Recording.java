package dev.footwork.files.recording;

import java.util.List;
import java.util.stream.IntStream;

/** Where a character was at rising times, in seconds and metres, with +Y up. The ground may be at any height. */
public final class Recording {
    private final String name;
    private final double[] times;
    private final double[] x;
    private final double[] heights;
    private final double[] z;
    private final int levelAxes;
    private final boolean ofBody;

    /**
     * Takes rows of a time, x, a height and z.
     *
     * @param levelAxes how many of x and z were recorded; the others are 0
     * @param ofBody whether the heights are known to be the body's, and not the feet's
     */
    public Recording(String name, List<double[]> rows, int levelAxes, boolean ofBody) {
        this.name = name;
        times = column(rows, 0);
        x = column(rows, 1);
        heights = column(rows, 2);
        z = column(rows, 3);
        this.levelAxes = levelAxes;
        this.ofBody = ofBody;
    }

    private static double[] column(List<double[]> rows, int place) {
        return rows.stream().mapToDouble(row -> row[place]).toArray();
    }

    /** The same with its first row at time 0. */
    public Recording fromZero() {
        List<double[]> rows = IntStream.range(0, size())
                .mapToObj(row -> new double[] {times[row] - times[0], x[row], heights[row], z[row]})
                .toList();
        return new Recording(name, rows, levelAxes, ofBody);
    }

    /** What messages call it. */
    public String name() {
        return name;
    }

    public int size() {
        return times.length;
    }

    public double duration() {
        return times[size() - 1] - times[0];
    }

    public double time(int row) {
        return times[row];
    }

    public double x(int row) {
        return x[row];
    }

    public double height(int row) {
        return heights[row];
    }

    public double z(int row) {
        return z[row];
    }

    public int levelAxes() {
        return levelAxes;
    }

    public boolean isOfBody() {
        return ofBody;
    }
}
