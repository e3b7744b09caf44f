package dev.footwork.engines.conformance;

import dev.footwork.motor.state.MotorState;
import dev.footwork.mover.Support;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A character after one tick.
 *
 * @param bodyOffset metres that the body is above its standing pose
 * @param facing degrees to the left of -Z
 */
record Row(Vector3dc feet, double bodyOffset, double facing, Support support) {
    static Row of(MotorState state) {
        return new Row(new Vector3d(state.body.feet), state.bodyOffset(), state.facing, state.body.support);
    }

    /** From "x,y,z,bodyOffset,facing,support", with the support as its ordinal. */
    static Row parse(String line) {
        double[] values =
                Stream.of(line.split(",")).mapToDouble(Double::parseDouble).toArray();
        return new Row(new Vector3d(values), values[3], values[4], Support.values()[(int) values[5]]);
    }

    /** Metres between the feet of the two, or between their bodies if that is more. */
    double distanceTo(Row other) {
        Vector3d apart = feet.sub(other.feet, new Vector3d());
        return Math.max(
                apart.length(), apart.add(0, bodyOffset - other.bodyOffset, 0).length());
    }
}
