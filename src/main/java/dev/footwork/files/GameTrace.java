package dev.footwork.files;

import dev.footwork.replay.Channel;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3d;

/** What a character did in a game or a video. Unlike a run's trace, it has only some channels, and cannot play on. */
public final class GameTrace {
    private final String title;
    private final Map<Channel, double[]> columns;
    private final double[] times;

    /** The columns must include the time, which rises, and the position. */
    public GameTrace(String title, Map<Channel, double[]> read) {
        this.title = title;
        columns = new EnumMap<>(read);
        times = column(Channel.TIME);
        columns.put(Channel.DISTANCE, distances());
    }

    /** What a chart's legend calls it. */
    public String title() {
        return title;
    }

    public boolean has(Channel channel) {
        return columns.containsKey(channel);
    }

    public int rows() {
        return times.length;
    }

    public double time(int row) {
        return times[row];
    }

    public double duration() {
        return time(rows() - 1);
    }

    public double get(Channel channel, int row) {
        return column(channel)[row];
    }

    /** The last row at or before {@code time}; the first, if there is none. */
    public int rowAt(double time) {
        int found = Arrays.binarySearch(times, time);
        return Math.max(0, found >= 0 ? found : -found - 2);
    }

    public Vector3d feet(int row) {
        return new Vector3d(get(Channel.X, row), get(Channel.Y, row), get(Channel.Z, row));
    }

    /** Where the feet are at any time, between rows too. */
    public Vector3d feetAt(double time) {
        int row = rowAt(time);
        return row == rows() - 1
                ? feet(row)
                : feet(row).lerp(feet(row + 1), Math.max(0, (time - time(row)) / (time(row + 1) - time(row))));
    }

    private double[] column(Channel channel) {
        return Objects.requireNonNull(columns.get(channel), channel.name());
    }

    private double[] distances() {
        double[] covered = new double[rows()];
        for (int row = 1; row < rows(); row++) {
            covered[row] = covered[row - 1] + stepBefore(row);
        }
        return covered;
    }

    /** A run adds up its speed, which leaves out a ride on a platform, so the same is done here where it can be. */
    private double stepBefore(int row) {
        return has(Channel.SPEED)
                ? (get(Channel.SPEED, row - 1) + get(Channel.SPEED, row)) / 2 * (time(row) - time(row - 1))
                : feet(row).sub(feet(row - 1)).mul(1, 0, 1).length();
    }
}
