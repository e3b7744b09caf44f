package dev.footwork.engines.conformance;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.MoveKind;
import dev.footwork.mover.Support;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A character after one tick.
 *
 * @param bodyOffset metres that the body is above its standing pose
 * @param facing degrees to the left of -Z
 * @param height of the capsule that other bodies meet, in metres
 */
record Row(Vector3dc feet, double bodyOffset, double facing, Support support, MoveKind move, double height) {
    /** In metres. An engine keeps a height in single precision. */
    private static final double SAME_HEIGHT = 1e-3;

    static Row of(MotorState state, Settings settings) {
        return new Row(
                new Vector3d(state.body.feet),
                state.bodyOffset(),
                state.facing,
                state.body.support,
                state.moves.current(),
                settings.get(BodySettings.HEIGHT) - state.body.duckDepth);
    }

    /** From "x,y,z,bodyOffset,facing,support,move,height", with the support and the move as ordinals. */
    static Row parse(String line) {
        double[] values =
                Stream.of(line.split(",")).mapToDouble(Double::parseDouble).toArray();
        return new Row(
                new Vector3d(values),
                values[3],
                values[4],
                Support.values()[(int) values[5]],
                MoveKind.ALL.get((int) values[6]),
                values[7]);
    }

    /** Whether the same thing holds the two, and they make the same move with a capsule of the same height. */
    boolean isInTheStateOf(Row other) {
        return support == other.support && move == other.move && Math.abs(height - other.height) < SAME_HEIGHT;
    }

    /** Metres between the feet of the two, or between their bodies if that is more. */
    double distanceTo(Row other) {
        Vector3d apart = feet.sub(other.feet, new Vector3d());
        return Math.max(
                apart.length(), apart.add(0, bodyOffset - other.bodyOffset, 0).length());
    }
}
