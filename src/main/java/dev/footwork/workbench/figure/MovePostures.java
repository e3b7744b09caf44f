package dev.footwork.workbench.figure;

import dev.footwork.geometry.Angles;
import dev.footwork.motor.state.MoveKind;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;

/** The mannequin's posture in each move. */
final class MovePostures {
    /** A sprinter's lunge, with the arms swept back. */
    private static final Posture DASH = new Posture(
            new Vector3d(0, 0.74, 0.12),
            56,
            new Posture.Limbs(0.22, 0.25, new Arm(-80, 12, 0.3)),
            new Posture.Limbs(0.3, -0.8, new Arm(-80, 12, 0.3)));

    /** One hand and one foot drag on the wall, and the other arm is out for balance. */
    private static final Posture WALL_SLIDE = new Posture(
            new Vector3d(0, 0.86, 0.16),
            4,
            new Posture.Limbs(0.3, 0.14, new Arm(115, 35, 0.2)),
            new Posture.Limbs(0.02, 0.06, new Arm(-15, 35, 1.2)));

    /** Feet first, leaning back on one hand. */
    private static final Posture DUCK_SLIDE = new Posture(
            new Vector3d(0, Skeleton.LOWEST_HIP, 0),
            -54,
            new Posture.Limbs(0.03, 0.82, new Arm(60, 30, 0.7)),
            new Posture.Limbs(0, 0.42, new Arm(-40, 25, 0.9)));

    private static final Arm WING = new Arm(-10, 5, 6);

    /** The deeper a duck, the further the spine leans: by so many degrees for each metre, up to a limit. */
    private static final double DUCK_LEAN_PER_METRE = 75;

    private static final double MOST_DUCK_LEAN = 82;

    /** Metres from the capsule's axis to where the hands hold a ledge. */
    private static final double EDGE_AHEAD = 0.38;

    private MovePostures() {}

    /** Mixes the moves into the posture that the figure would have without them. */
    static Posture mixInto(Posture plain, Gait gait) {
        Posture mixed = plain;
        double total = 0;
        for (Map.Entry<MoveKind, Double> share : gait.moves().shares().entrySet()) {
            total += share.getValue();
            mixed = mixed.toward(of(share.getKey(), plain, gait), share.getValue() / total);
        }
        return mixed;
    }

    /** A duck can last through another move. */
    private static Posture of(MoveKind move, Posture plain, Gait gait) {
        double depth = gait.moves().duckDepth();
        return switch (move) {
            case NONE, DUCK -> ducked(plain, depth);
            case DASH -> ducked(DASH, depth);
            case WALL_SLIDE -> ducked(WALL_SLIDE, depth);
            case LEDGE -> ducked(onLedge(gait.moves().ledgeRise()), depth);
            case GLIDE -> ducked(gliding(gait.run()), depth);
            case DUCK_SLIDE -> lyingBack(depth);
        };
    }

    /** The hips go as low as the leaning spine needs them to, and the steps get lower with them. */
    private static Posture ducked(Posture upright, double depth) {
        if (depth == 0) {
            return upright;
        }
        double lean = Math.max(upright.lean(), leanFor(depth));
        double room = Skeleton.HEIGHT - depth - Skeleton.NECK_TO_CROWN - Skeleton.SPINE * Angles.cos(lean);
        double hip = Math.max(Skeleton.LOWEST_HIP, Math.min(upright.pelvis().y(), room));
        double lowered = 1 - hip / upright.pelvis().y();
        UnaryOperator<Posture.Limbs> tuck = limbs -> new Posture.Limbs(
                limbs.foot().mul(1, 1 - lowered, 1, new Vector3d()),
                limbs.arm().toward(new Arm(5, 85, 0.5), Math.min(1, 1.5 * lowered)));
        return new Posture(
                new Vector3d(0, hip, Skeleton.mix(upright.pelvis().z(), 0.55, lowered)),
                lean,
                tuck.apply(upright.left()),
                tuck.apply(upright.right()));
    }

    private static Posture lyingBack(double depth) {
        return new Posture(
                DUCK_SLIDE.pelvis(),
                Math.min(DUCK_SLIDE.lean(), -leanFor(depth)),
                DUCK_SLIDE.left(),
                DUCK_SLIDE.right());
    }

    private static double leanFor(double depth) {
        return Math.min(MOST_DUCK_LEAN, DUCK_LEAN_PER_METRE * depth);
    }

    /** The hands stay on the edge. As that comes down past the chest, the body folds over it and a knee comes up. */
    private static Posture onLedge(double rise) {
        double fold = Math.max(0, Math.min(1, 1.3 - rise));
        Vector3d pelvis = new Vector3d(0, Skeleton.HIP_HEIGHT - 0.42 * fold, 0.06 + 0.14 * fold);
        double lean = 4 + 60 * fold;
        Arm holding = Arm.reaching(
                EDGE_AHEAD + pelvis.z - Skeleton.SHOULDER_HEIGHT * Angles.sin(lean),
                rise - pelvis.y - Skeleton.SHOULDER_HEIGHT * Angles.cos(lean));
        return new Posture(
                pelvis,
                lean,
                new Posture.Limbs(0.2 * (1 - fold), 0.1, holding),
                new Posture.Limbs(0, -0.08 - 0.2 * fold, holding));
    }

    /** The arms are spread, and the body lies flatter as it goes faster. */
    private static Posture gliding(double run) {
        return new Posture(
                new Vector3d(0, Skeleton.HIP_HEIGHT, 0.1 * run),
                12 + 50 * run,
                new Posture.Limbs(0.06 + 0.42 * run, -0.1 - 0.7 * run, WING),
                new Posture.Limbs(0.12 + 0.46 * run, -0.2 - 0.58 * run, WING));
    }
}
