package dev.footwork.replay;

import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.TimingSettings;
import java.util.Optional;

/**
 * How many rows of traces can be held at once. A load is given as a take's seconds and as the rows in each second,
 * which is the sum of the tick rates of all the runs that are held together.
 *
 * @param heapBytes all the memory that Java may use
 */
public record TraceMemory(long heapBytes) {
    /** The rest is left for the level, the charts and the garbage collector. */
    private static final double SHARE_FOR_TRACES = 0.8;

    private static final int CHECKPOINT_BYTES_PER_ROW = 18;
    private static final int BYTES_PER_ROW = Channel.ALL.size() * Double.BYTES + CHECKPOINT_BYTES_PER_ROW;
    private static final int MEGABYTE = 1 << 20;
    private static final int GIGABYTE = 1 << 30;

    /** Java rounds each long column of two traces up to whole megabytes, which at worst doubles it. */
    private static final long MOST_PADDING_BYTES = 2L * Channel.ALL.size() * MEGABYTE;

    public static TraceMemory ofThisJava() {
        return new TraceMemory(Runtime.getRuntime().maxMemory());
    }

    public static double rowsPerSecond(Sides<Settings> settings) {
        return settings.a().get(TimingSettings.TICK_RATE) + settings.b().get(TimingSettings.TICK_RATE);
    }

    public long heapMegabytes() {
        return heapBytes / MEGABYTE;
    }

    public double rows() {
        double share = SHARE_FOR_TRACES * heapBytes;
        return (share - Math.min(share / 2, (double) MOST_PADDING_BYTES)) / BYTES_PER_ROW;
    }

    public boolean holds(double seconds, double rowsPerSecond) {
        return seconds * rowsPerSecond <= rows();
    }

    /** If the load does not fit, the sentences that state the limit and the mend. */
    public Optional<String> refusal(double seconds, double rowsPerSecond) {
        if (holds(seconds, rowsPerSecond)) {
            return Optional.empty();
        }
        double wantedBytes = (seconds * rowsPerSecond * BYTES_PER_ROW + MOST_PADDING_BYTES) / SHARE_FOR_TRACES;
        return Optional.of("The take lasts " + Decimals.fixed(Math.ceil(seconds), 0)
                + " s, but at these tick rates only " + (long) (rows() / rowsPerSecond) + " s fit in the "
                + heapMegabytes() + " MB of memory that Java has. Shorten the take, lower the tick rate,"
                + " or start Java with -Xmx" + (long) Math.ceil(wantedBytes / GIGABYTE) + "g.");
    }
}
