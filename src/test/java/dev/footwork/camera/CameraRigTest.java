package dev.footwork.camera;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Capsule;
import dev.footwork.geometry.Collider;
import dev.footwork.geometry.Contact;
import dev.footwork.geometry.Contacts;
import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.motor.state.Button;
import dev.footwork.replay.Run;
import dev.footwork.replay.Stick;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import dev.footwork.replay.Trace;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Takes;
import dev.footwork.testing.Tuning;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CameraRigTest {
    private static final Level FLAT = BuiltInLevel.FLAT.level();
    private static final Settings RIGID_FOLLOW = Tuning.of("camera.followTime=0 camera.verticalFollowTime=0");
    private static final Take JUMP = Take.of(2, TakeKey.at(0).jumping(true));
    private static final double CLOSE = 1e-6;

    @Test
    void theFirstPersonEyeRidesTheLegs() {
        Settings settings = Tuning.preset("crouch", "camera.mode=first");
        Trace trace = Run.play(settings, FLAT, JUMP);
        CameraPose pose = place(FLAT, trace, 0.15, settings, new Aim(CameraKind.PRESET, 0, 0, 1));
        assertThat(pose.eye().y()).isCloseTo(1.65 - 0.48, within(0.002));
        assertThat(pose.insideFigure()).isTrue();
    }

    @Test
    void theThirdPersonCameraSitsBehindTheLookAndPositivePitchLooksDown() {
        CameraPose pose = place(
                FLAT, Run.play(RIGID_FOLLOW, FLAT, JUMP), 0, RIGID_FOLLOW, new Aim(CameraKind.THIRD_PERSON, 90, 30, 1));
        assertThat(pose.eye().distance(4 * Angles.cos(30), 1.3 + 2, 0)).isLessThan(CLOSE);
        assertThat(pose.project(v(0, 1.3, 0)).orElseThrow().length()).isLessThan(CLOSE);
    }

    @Test
    void theEyeSinksWithADuckAndNeverEntersTheRoof() {
        Settings settings = Tuning.of("camera.mode=first duck.height=0.9");
        Level tunnel = Scenery.floor().box(v(-2, 1, -9), v(2, 2, -0.4)).build();
        Trace trace =
                Run.play(settings, tunnel, Take.of(2, TakeKey.at(0).moving(0, 1).holding(Button.DUCK, true)));
        DoubleFunction<Vector3dc> eye =
                time -> place(tunnel, trace, time, settings, new Aim(CameraKind.PRESET, 0, 0, 1))
                        .eye();
        assertThat(IntStream.range(0, trace.rows()).mapToDouble(trace::time).mapToObj(eye))
                .allMatch(place -> place.z() > -0.4 || place.y() < 1);
        assertThat(eye.apply(2).y()).isCloseTo(1.65 - 0.9, within(0.002));
    }

    @Test
    void itTrailsASteadyRunByItsFollowTime() {
        Settings settings = Tuning.of("camera.followTime=0.2");
        Trace trace = Run.play(settings, FLAT, Take.of(3, TakeKey.at(0).moving(0, 1)));
        double behind = place(FLAT, trace, 3, settings, new Aim(CameraKind.THIRD_PERSON, 0, 0, 1))
                        .eye()
                        .z()
                - trace.at(3).feet().z;
        assertThat(behind).isCloseTo(4 + 5 * 0.2, within(0.02));
    }

    @Test
    void aWallPullsItInAtOnceAndItEasesBackOut() {
        Level level = Scenery.floor().ledge(2, 5).build();
        Trace trace = Run.play(RIGID_FOLLOW, level, Take.of(1));
        CameraRig rig = new CameraRig(level);
        assertThat(rig.place(trace, 0, RIGID_FOLLOW, new Aim(CameraKind.THIRD_PERSON, 180, 0, 1), 0.01)
                        .eye()
                        .z())
                .isCloseTo(-2 + Boom.CLEARANCE, within(CLOSE));
        Aim clear = new Aim(CameraKind.THIRD_PERSON, 0, 0, 1);
        assertThat(rig.place(trace, 0, RIGID_FOLLOW, clear, 0.01).eye().z()).isBetween(1.8, 2.0);
        assertThat(rig.place(trace, 0, RIGID_FOLLOW, clear, 5).eye().z()).isCloseTo(4, within(CLOSE));
    }

    @Test
    void withItsBackToAWallItLooksDownFromAbove() {
        Level level = Scenery.floor().ledge(0.32, 5).build();
        CameraPose pose = new CameraRig(level)
                .place(
                        Run.play(RIGID_FOLLOW, level, Take.of(1)),
                        0,
                        RIGID_FOLLOW,
                        new Aim(CameraKind.THIRD_PERSON, 180, 0, 1),
                        5);
        assertThat(pose.insideFigure()).isFalse();
        assertThat(pose.eye().y()).isGreaterThan(2.8);
    }

    @Test
    void theSideViewKeepsItsDistanceAndCutsAWallAway() {
        Level level = Scenery.floor().ledge(3, 5).build();
        CameraPose pose = place(
                level, Run.play(RIGID_FOLLOW, level, Take.of(1)), 0, RIGID_FOLLOW, new Aim(CameraKind.SIDE, 180, 0, 1));
        assertThat(pose.eye().z()).isCloseTo(-14 * Angles.cos(4), within(CLOSE));
        assertThat(pose.eye().z() + pose.cutAway() * pose.forward().z()).isCloseTo(-3 + Boom.CLEARANCE, within(CLOSE));
    }

    @ParameterizedTest
    @EnumSource(names = {"THIRD_PERSON", "SIDE", "ORBIT"})
    void aLongFallStaysInThePicture(CameraKind kind) {
        Trace trace = Run.play(Settings.DEFAULTS, FLAT, Take.of(3).from(new Spawn(v(0, 200, 0), 0)));
        CameraPose pose = place(FLAT, trace, 3, Settings.DEFAULTS, new Aim(kind, 0, 0, 1));
        assertThat(pose.project(trace.at(3).feet()).orElseThrow().y).isBetween(-0.5, 0.0);
    }

    @Test
    void nothingEverComesBetweenItAndWhatItLooksAt() {
        Level course = BuiltInLevel.COURSE.level();
        Random random = new Random(4);
        Trace trace = Run.play(RIGID_FOLLOW, course, Takes.restless(random, 120));
        CameraRig rig = new CameraRig(course);
        Collider collider = new Collider(course.geometry().tree());
        Capsule lens = new Capsule();
        lens.radius = Boom.CLEARANCE - 0.001;
        Contacts touching = new Contacts();
        for (double time = 0; time < 120; time += 0.05) {
            CameraPose pose = rig.place(
                    trace,
                    time,
                    RIGID_FOLLOW,
                    new Aim(CameraKind.THIRD_PERSON, random.nextDouble(360), random.nextDouble(-30, 70), 1),
                    0.05);
            lens.base.set(pose.eye());
            collider.overlap(lens, 0, touching);
            assertThat(touching.size()).isZero();

            assertThat(collider.raycast(
                            pose.eye(), trace.at(time).feet().add(0, 1.3, 0).sub(pose.eye()), new Contact()))
                    .isEqualTo(Collider.MISS);
        }
    }

    @Test
    void theMouseIsNotScaledByTimeAndTheStickIs() {
        for (int frames : new int[] {1, 10}) {
            Look look = new Look();
            for (int frame = 0; frame < frames; frame++) {
                look.moveMouse(100.0 / frames, 1000, Settings.DEFAULTS);
                look.holdStick(new Stick(1, 0), 0.5 / frames, Settings.DEFAULTS);
                look.advance(0.5 / frames, new Range(-30, 70), Settings.DEFAULTS);
            }
            assertThat(new double[] {look.yaw(), look.pitch()})
                    .containsExactly(new double[] {-15 - 90, 70}, within(CLOSE));
        }
    }

    @Test
    void lookSmoothingClosesOnTheAimAtItsRate() {
        Look look = new Look();
        look.moveMouse(-100, 0, Settings.DEFAULTS);
        look.advance(0.025, new Range(-30, 70), Tuning.of("camera.lookSmoothing=40"));
        assertThat(look.yaw()).isCloseTo(15 * (1 - Math.exp(-1)), within(CLOSE));
    }

    @Test
    void cameraSettingsNeverChangeARun() {
        Random random = new Random(5);
        Settings other = Tuning.plausible(random);
        String changes = Catalogue.ALL.stream()
                .filter(setting -> setting.key().startsWith("camera."))
                .map(setting -> setting.key() + "=" + other.text(setting))
                .collect(Collectors.joining(" "));
        Take take = Takes.restless(random, 5);
        assertThat(Takes.bits(Run.play(Tuning.of(changes), FLAT, take)))
                .isEqualTo(Takes.bits(Run.play(Settings.DEFAULTS, FLAT, take)));
    }

    private static CameraPose place(Level level, Trace trace, double time, Settings settings, Aim aim) {
        return new CameraRig(level).place(trace, time, settings, aim, 0);
    }
}
