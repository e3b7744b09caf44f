package dev.footwork.workbench.viewport.marks;

import dev.footwork.camera.CameraPose;
import dev.footwork.geometry.Vectors;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.mover.BodyShape;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Moment;
import dev.footwork.workbench.figure.Skeleton;
import dev.footwork.workbench.style.Palette;
import dev.footwork.workbench.style.Token;
import dev.footwork.workbench.viewport.shapes.Lines;
import dev.footwork.workbench.viewport.shapes.Placement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.DepthTest;
import javafx.scene.Group;
import org.joml.Vector3d;

/** What the motor sees: the capsule, the ground's normal, the velocity, and the legs' spring and forces. */
public final class OverlayNode {
    private static final double LINE_WIDTH = 0.005;

    /** The velocity's arrow shows where this many seconds would take the body. */
    private static final double ARROW_SECONDS = 0.25;

    private static final double ARROW_HEAD_METRES = 0.12;

    /** A force's arrow is this many metres long for each newton on a kilogram, up to a length that stays in view. */
    private static final double METRES_PER_FORCE = 0.01;

    private static final double LONGEST_FORCE_METRES = 1.5;
    private static final double SHORTEST_FORCE_METRES = 0.02;

    /** The forces' arrows stand this many of the capsule's radii from its axis. */
    private static final double FORCE_RADII = 1.3;

    private static final int COILS = 7;
    private static final int POINTS_PER_COIL = 10;

    public final Group node;

    private final Lines capsule;
    private final Lines normal;
    private final Lines velocity;
    private final Lines spring;
    private final Lines springForce;
    private final Lines damperForce;

    public OverlayNode(Palette palette) {
        capsule = new Lines(palette.get(Token.CAPSULE), LINE_WIDTH / 2);
        normal = new Lines(palette.get(Token.NORMAL), LINE_WIDTH);
        velocity = new Lines(palette.get(Token.VELOCITY), LINE_WIDTH);
        spring = new Lines(palette.get(Token.SPRING), LINE_WIDTH);
        springForce = new Lines(palette.get(Token.SPRING), 2 * LINE_WIDTH);
        damperForce = new Lines(palette.get(Token.DAMPER), 2 * LINE_WIDTH);
        node = new Group(capsule.node, spring.node, normal.node, velocity.node, springForce.node, damperForce.node);
        node.setDepthTest(DepthTest.DISABLE);
    }

    public void draw(Moment now, Settings settings, CameraPose camera) {
        BodyShape shape = BodySettings.shape(settings);
        Vector3d up = now.up();
        double stretch = Skeleton.HIP_HEIGHT / Skeleton.HEIGHT * (shape.height() - now.get(Channel.DUCK_DEPTH));
        double hipHeight = stretch - now.get(Channel.LEG_DEPTH) + now.get(Channel.STEP_LAG);
        Vector3d bodyVelocity = Vectors.flatten(now.velocity(), up).fma(now.get(Channel.VERTICAL_VELOCITY), up);
        Vector3d contact = now.feet().fma(shape.outerRadius(), up.sub(now.groundNormal(), new Vector3d()));

        capsule.draw(outline(now, shape, camera), camera);
        normal.draw(
                !now.support().isSurface()
                        ? List.of()
                        : arrow(contact, now.groundNormal().mul(0.7), camera),
                camera);
        velocity.draw(arrow(now.feet().fma(hipHeight, up), bodyVelocity.mul(ARROW_SECONDS), camera), camera);
        spring.draw(
                LegSettings.areSprung(settings) ? List.of(coil(now, hipHeight, shape.radius() / 3)) : List.of(),
                camera);
        // The forces stand to either side of the capsule, or they would hide each other and the velocity.
        Vector3d aside = Placement.across(now.up(), camera.right()).mul(FORCE_RADII * shape.outerRadius());
        Vector3d hip = now.feet().fma(hipHeight, up);
        springForce.draw(force(now, Channel.SPRING_FORCE, hip.sub(aside, new Vector3d()), camera), camera);
        damperForce.draw(force(now, Channel.DAMPER_FORCE, hip.add(aside), camera), camera);
    }

    private static List<List<Vector3d>> force(Moment now, Channel channel, Vector3d from, CameraPose camera) {
        double length =
                new Range(-LONGEST_FORCE_METRES, LONGEST_FORCE_METRES).clamp(now.get(channel) * METRES_PER_FORCE);
        return Math.abs(length) < SHORTEST_FORCE_METRES
                ? List.of()
                : arrow(from, now.up().mul(length), camera);
    }

    private static List<List<Vector3d>> outline(Moment now, BodyShape shape, CameraPose camera) {
        Vector3d up = now.up().mul(shape.outerRadius());
        Vector3d right = Placement.across(now.up(), camera.right()).mul(shape.outerRadius());
        Vector3d ahead = now.up().cross(right);
        Vector3d base = now.feet().add(up);
        Vector3d top = now.up()
                .mul(Math.max(0, shape.axisLength() - now.get(Channel.DUCK_DEPTH)))
                .add(base);
        List<Vector3d> profile = new ArrayList<>();
        for (int degrees = 0; degrees <= 180; degrees += 15) {
            profile.add(Lines.around(top, right, up, degrees));
        }
        for (int degrees = 180; degrees <= 360; degrees += 15) {
            profile.add(Lines.around(base, right, up, degrees));
        }
        profile.add(profile.get(0));
        return List.of(profile, Lines.ring(base, right, ahead), Lines.ring(top, right, ahead));
    }

    private static List<List<Vector3d>> arrow(Vector3d from, Vector3d reach, CameraPose camera) {
        Vector3d tip = from.add(reach, new Vector3d());
        Vector3d back = Vectors.resize(new Vector3d(reach), -Math.min(ARROW_HEAD_METRES, reach.length() / 2));
        Vector3d aside = Vectors.resize(reach.cross(camera.forward(), new Vector3d()), back.length() / 2);
        back.add(tip);
        return List.of(
                List.of(from, tip), List.of(back.add(aside, new Vector3d()), tip), List.of(back.sub(aside), tip));
    }

    private static List<Vector3d> coil(Moment now, double height, double radius) {
        Vector3d ahead = now.direction(0).mul(radius);
        Vector3d left = now.direction(90).mul(radius);
        int points = COILS * POINTS_PER_COIL;
        return IntStream.rangeClosed(0, points)
                .mapToObj(i -> Lines.around(
                        now.feet().fma(height * i / points, now.up()), ahead, left, 360.0 * i / POINTS_PER_COIL))
                .toList();
    }
}
