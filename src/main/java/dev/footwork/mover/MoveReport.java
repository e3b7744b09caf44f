package dev.footwork.mover;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What happened in the latest move. The mover reuses it. */
public final class MoveReport {
    double stepRise;
    boolean blocked;
    private double share;
    private boolean hitCeiling;
    private final Vector3d normal = new Vector3d();

    void clear() {
        stepRise = 0;
        blocked = false;
        share = 1;
        hitCeiling = false;
    }

    void interrupt(double shareMade, Vector3dc surfaceNormal, boolean ceiling) {
        share = shareMade;
        normal.set(surfaceNormal);
        hitCeiling = ceiling;
    }

    /** Metres that steps and snaps lifted the feet, beyond what slopes did; negative going down. */
    public double stepRise() {
        return stepRise;
    }

    /** Whether a wall was in the way. */
    public boolean blocked() {
        return blocked;
    }

    /** The share of a flight made before a floor or a ceiling ended it; 1 if none did. */
    public double share() {
        return share;
    }

    public boolean hitCeiling() {
        return hitCeiling;
    }

    /** Of the floor or ceiling that ended a flight early. */
    public Vector3dc normal() {
        return normal;
    }
}
