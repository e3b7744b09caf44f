package dev.footwork.report;

import dev.footwork.replay.Channel;
import java.util.List;
import org.jfree.data.Range;

/** A channel that is worth a plot. */
public enum Quantity {
    HEIGHT(Channel.HEIGHT, "Height", "m", new Range(0, 0.5)),
    VERTICAL_VELOCITY(Channel.VERTICAL_VELOCITY, "Vertical velocity", "m/s", new Range(-2, 2)),
    SPEED(Channel.SPEED, "Speed", "m/s", new Range(0, 2)),
    FACING(Channel.FACING, "Facing", "°", new Range(0, 10));

    /** What tells most about a jump. */
    public static final List<Quantity> JUMP = List.of(HEIGHT, VERTICAL_VELOCITY);

    private final Channel channel;
    private final String title;
    private final Range leastRange;

    Quantity(Channel channel, String label, String unit, Range leastRange) {
        this.channel = channel;
        this.title = label + ", " + unit;
        this.leastRange = leastRange;
    }

    public Channel channel() {
        return channel;
    }

    public String title() {
        return title;
    }

    /** The axis always shows this much, so that standing still does not blow noise up to fill the plot. */
    Range leastRange() {
        return leastRange;
    }
}
