package dev.footwork.level;

import java.math.BigDecimal;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Text that hangs in a level: a station's name if it is a {@code title}, or else an obstacle's size. */
public record Sign(String text, Vector3dc position, boolean title) {
    /** How far over its obstacle a label hangs, in metres. */
    public static final double CLEARANCE = 0.3;

    public Sign {
        position = new Vector3d(position);
    }

    /** A length to the nearest centimetre, with no trailing zeros. */
    public static String metres(double length) {
        return BigDecimal.valueOf(Math.round(100 * length), 2)
                        .stripTrailingZeros()
                        .toPlainString() + " m";
    }
}
