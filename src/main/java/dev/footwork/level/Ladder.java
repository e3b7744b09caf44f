package dev.footwork.level;

import java.util.OptionalDouble;
import org.joml.Vector3dc;

/**
 * A ladder, with the directions in which it is climbed. {@link LadderSurvey} makes one from a volume.
 *
 * @param rise the unit direction up along the rails
 * @param toward the unit direction from the climber to the rungs. A ladder with no wall can be climbed from both sides.
 * @param plumb straight up, and so long that its dot product with an offset is how far up the rails that offset's
 *     height is. A level move therefore never counts as climbing. Unless the ladder leans, this is {@code rise}.
 * @param halfSize half of the size across the rungs, along the rails, and along {@code toward}
 * @param wall the distance in metres from the centre along {@code toward} to the ladder's wall, if it has one
 * @param topOut how many metres below the top a climber may start to move past the rungs. Lower down, there may be
 *     nothing behind them to stand on.
 * @param ledge where the ladder leads. With no ledge near its top, that is the top of the rungs.
 */
public record Ladder(
        Vector3dc centre,
        Vector3dc rise,
        Vector3dc toward,
        Vector3dc plumb,
        Vector3dc halfSize,
        OptionalDouble wall,
        double topOut,
        Ledge ledge) {

    /**
     * The edge of a ledge.
     *
     * @param over metres along the rails from the top up to it, which is negative if the ladder goes on past it
     * @param lip metres from the centre along {@code toward} to it
     */
    public record Ledge(double over, double lip) {}

    public double halfWidth() {
        return halfSize.x();
    }

    public double length() {
        return 2 * halfSize.y();
    }

    public double halfDepth() {
        return halfSize.z();
    }

    /** Metres from the centre along {@code toward} to the rungs. */
    public double rungs() {
        return wall.orElse(0);
    }

    /** Metres by which the ledge stands out before the rungs, as it does when a leaning ladder is propped under it. */
    public double overhang() {
        return Math.max(0, rungs() - ledge.lip());
    }

    public boolean leans() {
        return !plumb.equals(rise);
    }

    Ladder against(double distance, double newTopOut, Ledge newLedge) {
        return new Ladder(centre, rise, toward, plumb, halfSize, OptionalDouble.of(distance), newTopOut, newLedge);
    }
}
