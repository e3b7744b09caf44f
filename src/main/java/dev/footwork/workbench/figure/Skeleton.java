package dev.footwork.workbench.figure;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Vectors;
import dev.footwork.motor.state.AnimationValues;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The mannequin's joints, in metres from the point between its feet: x right, y up, -z ahead. */
public record Skeleton(Vector3dc pelvis, Vector3dc neck, Vector3dc head, Half left, Half right) {
    public static final double HEIGHT = 1.8;
    public static final double LEG_BONE = 0.43;
    public static final double ARM_BONE = 0.28;
    public static final double SPINE = 0.54;
    public static final double FOOT = 0.15;
    public static final double ANKLE_HEIGHT = 0.07;

    /** The hips' height with the legs at full stretch, which leaves the knees a hair short of locked. */
    public static final double HIP_HEIGHT = 0.925;

    static final double LOWEST_HIP = 0.2;

    /** Along the spine, from the pelvis. */
    static final double SHOULDER_HEIGHT = 0.9 * SPINE;

    /** From the neck to the top of the head's mesh. */
    static final double NECK_TO_CROWN = 0.325;

    private static final double HIP_HALF_WIDTH = 0.095;
    private static final double SHOULDER_HALF_WIDTH = 0.2;
    private static final double NECK_TO_HEAD = 0.19;

    /** The furthest that a planted foot can pass under the body, in metres. */
    private static final double LONGEST_STANCE = 0.8;

    /** The share of a cycle for which a walker's foot is planted. A runner's is less. */
    private static final double WALKING_DUTY = 0.6;

    /** In metres a second: steps shorten below the first speed, and the running pose is complete at the second. */
    private static final double FULL_STEP_SPEED = 0.6;

    static final double FULL_RUN_SPEED = 6;

    /** The joints of one side. */
    public record Half(
            Vector3dc hip,
            Vector3dc knee,
            Vector3dc ankle,
            Vector3dc toe,
            Vector3dc shoulder,
            Vector3dc elbow,
            Vector3dc hand) {}

    public static Skeleton of(Gait gait) {
        Posture posture = MovePostures.mixInto(withNoMove(gait), gait);
        Vector3dc pelvis = posture.pelvis();
        Vector3d spine = spine(posture, gait.moves().duckDepth());
        Vector3d neck = pelvis.fma(SPINE, spine, new Vector3d());
        // The head leans half as far as the spine.
        Vector3d head =
                spine.add(0, 1, 0, new Vector3d()).normalize(NECK_TO_HEAD).add(neck);
        return new Skeleton(
                pelvis, neck, head, half(posture.left(), -1, pelvis, spine), half(posture.right(), 1, pelvis, spine));
    }

    /** Between lying back and leaning forward, a ducked spine has no room to pass upright, so it rolls to the side. */
    private static Vector3d spine(Posture posture, double duckDepth) {
        Vector3d spine = swung(180 - posture.lean());
        double highest = Math.max(
                        0, HEIGHT - duckDepth - NECK_TO_CROWN - posture.pelvis().y())
                / SPINE;
        if (duckDepth > 0 && spine.y > highest) {
            spine.set(Math.sqrt(spine.y * spine.y - highest * highest), highest, spine.z);
        }
        return spine;
    }

    private static Posture withNoMove(Gait gait) {
        double sink = Math.max(0, Math.min(HIP_HEIGHT - LOWEST_HIP, gait.sink()));
        double ahead = gait.velocity().lengthSquared() == 0
                ? 0
                : -gait.velocity().z() / Math.max(1, gait.velocity().length());
        double lean = Math.min(55, 85 * sink + 12 * ahead * Math.min(1, gait.effort() / FULL_RUN_SPEED));
        lean = mix(lean, 8 + 22 * ahead, gait.swimming()) * (1 - gait.climbing());
        // The hips go back as they go down, which keeps the weight over the feet.
        Vector3d pelvis = new Vector3d(0, Math.max(LOWEST_HIP, HIP_HEIGHT - gait.sink()), 0.4 * sink);
        return new Posture(pelvis, lean, limbs(gait, -1), limbs(gait, 1));
    }

    private static Posture.Limbs limbs(Gait gait, int side) {
        double cycle = gait.cycles() + (side > 0 ? 0.5 : 0);
        cycle -= Math.floor(cycle);
        Vector3d foot = stepping(gait, cycle)
                .lerp(inAir(gait, side), gait.airborne())
                .lerp(onRung(cycle), gait.climbing())
                .lerp(kicking(gait, cycle), gait.swimming());
        return new Posture.Limbs(foot, Arm.of(gait, side, cycle));
    }

    private static Half half(Posture.Limbs limbs, int side, Vector3dc pelvis, Vector3dc spine) {
        Vector3d hip = pelvis.add(side * HIP_HALF_WIDTH, 0, 0, new Vector3d());
        Vector3d ankle = limbs.foot().add(side * HIP_HALF_WIDTH * 1.15, ANKLE_HEIGHT, 0, new Vector3d());
        keepInReach(ankle, hip);
        double heel = Math.max(0, Math.min(FOOT * 0.75, ankle.y - ANKLE_HEIGHT));
        Vector3d toe =
                Vectors.resize(new Vector3d(0, -heel - 0.025, -FOOT), FOOT).add(ankle);

        Vector3d shoulder = pelvis.fma(SHOULDER_HEIGHT, spine, new Vector3d()).add(side * SHOULDER_HALF_WIDTH, 0, 0);
        Arm arm = limbs.arm();
        double spread = side * arm.spread();
        Vector3d elbow =
                Vectors.resize(swung(arm.swing()).add(spread, 0, 0), ARM_BONE).add(shoulder);
        Vector3d hand = Vectors.resize(swung(arm.swing() + arm.bend()).add(spread * 0.6, 0, 0), ARM_BONE)
                .add(elbow);
        return new Half(hip, knee(hip, ankle, side), ankle, toe, shoulder, elbow, hand);
    }

    /** A planted foot moves back exactly as fast as the ground does, so it never skates. Then it swings forward. */
    private static Vector3d stepping(Gait gait, double cycle) {
        double speed = gait.velocity().length();
        double length = AnimationValues.cycleLength(speed, HEIGHT);
        double duty = Math.min(WALKING_DUTY, LONGEST_STANCE / length);
        double swing = Math.max(0, (cycle - duty) / (1 - duty));
        double along = cycle < duty ? 0.5 - cycle / duty : -0.5 * Angles.cos(180 * swing);
        double lift = (0.1 + 0.3 * gait.run()) * Angles.sin(180 * Math.pow(swing, 0.75));
        return Vectors.resize(new Vector3d(gait.velocity()), along * duty * length)
                .add(0, lift, 0)
                .mul(Math.min(1, speed / FULL_STEP_SPEED));
    }

    /** A jump drives the left knee up and trails the right leg. A fall reaches for the ground with both. */
    private static Vector3d inAir(Gait gait, int side) {
        Vector3d jump = side < 0 ? new Vector3d(0, 0.3, -0.16) : new Vector3d(0, 0.06, 0.2);
        return jump.lerp(new Vector3d(side * 0.05, side < 0 ? 0.1 : 0.04, side * 0.1), gait.falling());
    }

    private static Vector3d onRung(double cycle) {
        return new Vector3d(0, 0.2 + 0.2 * Angles.cos(360 * cycle), -0.1);
    }

    /** The legs trail further behind as the swimmer goes faster. */
    private static Vector3d kicking(Gait gait, double cycle) {
        double trail = 0.2 * Math.max(-1, Math.min(2.5, -gait.velocity().z()));
        return new Vector3d(0, 0.12 + 0.08 * Angles.cos(720 * cycle), trail + 0.16 * Angles.sin(720 * cycle));
    }

    /** Lifts the heel of a foot that the leg cannot reach, so the hips stay at their true height. */
    private static void keepInReach(Vector3d ankle, Vector3dc hip) {
        double reach = 2 * LEG_BONE;
        double level = Math.hypot(ankle.x - hip.x(), ankle.z - hip.z());
        ankle.y = Math.max(ankle.y, hip.y() - Math.sqrt(Math.max(0, reach * reach - level * level)));
    }

    /** With two equal bones, the knee stands out from the middle of the line between their ends. */
    private static Vector3d knee(Vector3dc hip, Vector3dc ankle, int side) {
        Vector3d line = ankle.sub(hip, new Vector3d());
        double standOut = Math.sqrt(Math.max(0, LEG_BONE * LEG_BONE - line.lengthSquared() / 4));
        Vector3d middle = hip.fma(0.5, line, new Vector3d());
        return Vectors.resize(Vectors.flatten(new Vector3d(side * 0.2, 0, -1), Vectors.resize(line, 1)), standOut)
                .add(middle);
    }

    /** Straight down, swung forward by so many degrees. */
    private static Vector3d swung(double degrees) {
        return new Vector3d(0, -Angles.cos(degrees), -Angles.sin(degrees));
    }

    static double mix(double from, double to, double share) {
        return from + share * (to - from);
    }
}
