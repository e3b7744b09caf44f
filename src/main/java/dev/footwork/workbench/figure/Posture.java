package dev.footwork.workbench.figure;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * What the mannequin's joints follow from, in the frame of a {@link Skeleton}.
 *
 * @param lean degrees that the spine leans forward
 */
record Posture(Vector3dc pelvis, double lean, Limbs left, Limbs right) {

    /** One side. {@code foot} is measured from where that foot stands at rest. */
    record Limbs(Vector3dc foot, Arm arm) {
        Limbs(double footUp, double footAhead, Arm arm) {
            this(new Vector3d(0, footUp, -footAhead), arm);
        }

        Limbs toward(Limbs other, double share) {
            return new Limbs(foot.lerp(other.foot, share, new Vector3d()), arm.toward(other.arm, share));
        }
    }

    Posture toward(Posture other, double share) {
        return new Posture(
                pelvis.lerp(other.pelvis, share, new Vector3d()),
                Skeleton.mix(lean, other.lean, share),
                left.toward(other.left, share),
                right.toward(other.right, share));
    }
}
