package dev.footwork.workbench.model.blocks;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The grid that a drag keeps to. */
public enum Snap {
    COARSE(0.1, 15),
    FINE(0.01, 1);

    /** A block's numbers are rounded to one part in this many of a metre or a degree, which keeps files readable. */
    private static final double PARTS = 1e4;

    final double metres;
    final double degrees;

    Snap(double metres, double degrees) {
        this.metres = metres;
        this.degrees = degrees;
    }

    double length(double exact) {
        return toMultiple(exact, metres);
    }

    static double toMultiple(double exact, double step) {
        return tidy(step * Math.rint(exact / step));
    }

    /** Adding zero turns -0.0 into 0.0, which is what a file would read back. */
    static double tidy(double value) {
        return Math.rint(value * PARTS) / PARTS + 0.0;
    }

    static Vector3d tidy(Vector3dc vector) {
        return new Vector3d(tidy(vector.x()), tidy(vector.y()), tidy(vector.z()));
    }
}
