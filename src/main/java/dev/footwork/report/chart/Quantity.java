package dev.footwork.report.chart;

import dev.footwork.files.GameTrace;
import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Moment;
import java.util.List;
import java.util.Optional;

/** Something about a run that is worth a plot. */
public enum Quantity {
    HEIGHT(Signal.of(Channel.HEIGHT), "Height", "m", new Range(0, 0.5)),
    VERTICAL_VELOCITY(Signal.of(Channel.VERTICAL_VELOCITY), "Vertical velocity", "m/s", new Range(-2, 2)),
    ACCELERATION(Signal.rateOf(Channel.VERTICAL_VELOCITY), "Acceleration", "m/s²", new Range(-10, 10)),
    SPEED(Signal.of(Channel.SPEED), "Speed", "m/s", new Range(0, 2)),
    LEG_DEPTH(Signal.of(Channel.LEG_DEPTH), "Leg depth", "m", new Range(0, 0.2)),
    SPRING_FORCE(Signal.of(Channel.SPRING_FORCE), "Spring force", "N/kg", new Range(0, 20)),
    DAMPER_FORCE(Signal.of(Channel.DAMPER_FORCE), "Damper force", "N/kg", new Range(-10, 10)),
    FACING(Signal.of(Channel.FACING), "Facing", "°", new Range(0, 10));

    /** The quantities that say most about a jump. */
    public static final List<Quantity> JUMP = List.of(HEIGHT, VERTICAL_VELOCITY);

    private final Signal signal;
    private final String label;
    private final String unit;
    private final Range leastRange;

    Quantity(Signal signal, String label, String unit, Range leastRange) {
        this.signal = signal;
        this.label = label;
        this.unit = unit;
        this.leastRange = leastRange;
    }

    public double at(Moment moment) {
        return signal.at(moment);
    }

    public String label() {
        return label;
    }

    public String title() {
        return label + ", " + unit;
    }

    /** It is empty if the game did not record this quantity. */
    Optional<Samples> in(GameTrace game) {
        Channel channel = switch (this) {
            case HEIGHT -> Channel.HEIGHT;
            case VERTICAL_VELOCITY, ACCELERATION -> Channel.VERTICAL_VELOCITY;
            case SPEED -> Channel.SPEED;
            case LEG_DEPTH -> Channel.LEG_DEPTH;
            case SPRING_FORCE -> Channel.SPRING_FORCE;
            case DAMPER_FORCE -> Channel.DAMPER_FORCE;
            case FACING -> Channel.FACING;
        };
        return game.has(channel)
                ? Optional.of(Samples.of(game, channel)).map(samples -> this == ACCELERATION ? samples.rate() : samples)
                : Optional.empty();
    }

    Signal signal() {
        return signal;
    }

    /** The axis always covers this range, so that tiny errors do not fill the plot when the character stands still. */
    Range leastRange() {
        return leastRange;
    }
}
