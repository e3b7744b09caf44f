package dev.footwork.motor.walk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.geometry.Surface;
import dev.footwork.geometry.Vectors;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.WalkSettings;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for the walks of both Quake and Unreal. */
class EngineWalksTest {
    private static final double MILLIMETRE = 0.001;

    /** The buffer is set, because one of 0 lasts a tick, whose length depends on the rate. */
    @ParameterizedTest
    @CsvSource({
        "quake, ''",
        "quake, walk.airWishCap=0.762 walk.airAcceleration=81.28",
        "impulse, walk.model=quake",
        "unreal-template, ''",
        "unreal-template, walk.airFriction=2 walk.groundFriction=1 walk.deceleration=3",
        "impulse, walk.model=unreal",
        "kenney-platformer, jump.airJumps=0"
    })
    void theExactFormIsTheSameAtAnyRate(String preset, String changes) {
        Settings exact = Tuning.preset(preset, changes, "timing.integration=exact jump.bufferTime=0.13");
        for (int seed = 0; seed < 5; seed++) {
            List<Vector3d> fine = restlessPath(Tuning.change(exact, "timing.tickRate=1000"), seed);
            for (int rate : new int[] {10, 30, 60, 240}) {
                List<Vector3d> path = restlessPath(Tuning.change(exact, "timing.tickRate=" + rate), seed);
                for (int i = 0; i < path.size(); i++) {
                    assertThat(path.get(i).distance(fine.get(i)))
                            .as("at %s Hz with seed %s, after %s changes", rate, seed, i)
                            .isLessThan(MILLIMETRE);
                }
            }
        }
    }

    /** With the same push, a rule that moves by its new velocity is a fraction of a tick ahead. */
    @ParameterizedTest
    @ValueSource(strings = {"quake", "unreal-template"})
    void theExactFormIsWhatShortTicksComeTo(String preset) {
        Settings stepped = Tuning.preset(preset, "timing.tickRate=1000");
        List<Puppet> both =
                List.of(new Puppet(stepped), new Puppet(Tuning.change(stepped, "timing.integration=exact")));
        both.forEach(it ->
                it.go(0).play(0.5).go(90).play(0.3).go(-100).play(0.4).stop().play(1));
        assertThat(both.get(0).feet().distance(both.get(1).feet())).isLessThan(15 * MILLIMETRE);
    }

    /** Every change of velocity scales with traction, so a quarter of it takes four times as long over the same. */
    @ParameterizedTest
    @CsvSource({"quake, 0", "quake, 1", "unreal-template, 0", "unreal-template, 1"})
    void tractionSlowsEveryChangeAlike(String preset, double tilt) {
        WalkModel model = WalkModel.of(Tuning.preset(preset));
        Stride plain = turning(tilt, 1);
        Stride icy = turning(tilt, 0.25);
        model.step(plain, 0.005);
        model.step(icy, 0.02);
        assertThat(plain.velocity.x).isLessThan(3.95);
        assertThat(icy.velocity.distance(plain.velocity)).isCloseTo(0, within(1e-12));
        model.integrate(plain, 0.05);
        model.integrate(icy, 0.2);
        assertThat(icy.travel.distance(plain.travel.mul(4))).isCloseTo(0, within(1e-4));
    }

    @ParameterizedTest
    @ValueSource(strings = {"quake", "unreal-template"})
    void aLowerTopSpeedIsReachedFromAbove(String preset) {
        Stride stride = turning(1, 1);
        stride.topSpeed = 2;
        WalkModel.of(Tuning.preset(preset)).integrate(stride, 3);
        assertThat(stride.velocity.distance(0, 0, -2)).isCloseTo(0, within(1e-3));
    }

    /** With a quarter of the traction, a start takes as many ticks if each is four times as long. */
    @ParameterizedTest
    @CsvSource({
        "unreal-template, exact",
        "unreal-template, meanVelocity",
        "quake, exact",
        "quake, meanVelocity",
        "kenney-platformer, exact",
        "kenney-platformer, jumpThenGravity"
    })
    void aLevelsMudAndIceAreFelt(String preset, String integration) {
        Settings settings = Tuning.preset(preset, "timing.integration=" + integration);
        assertThat(on(settings, 1, 0.4).go(0).play(2).state.speed())
                .isCloseTo(0.4 * settings.get(WalkSettings.SPEED), within(1e-6));
        Settings finer = Tuning.change(settings, "timing.tickRate=240");
        Settings coarser = Tuning.change(settings, "timing.tickRate=60");
        assertThat(on(coarser, 0.25, 1).go(0).play(0.2).state.speed())
                .isCloseTo(on(finer, 1, 1).go(0).play(0.05).state.speed(), within(1e-3));
    }

    private static Puppet on(Settings settings, double traction, double speedFactor) {
        Surface surface = new Surface(traction, speedFactor, Vectors.ZERO, Vectors.ZERO);
        return new Puppet(settings, Scenery.floor().band(-50, 50, surface));
    }

    /** Running at 4 m/s, with the stick at right angles to that. */
    private static Stride turning(double tilt, double traction) {
        Stride stride = new Stride();
        stride.normal.set(stride.up.set(0, 1, 0));
        stride.velocity.set(4, 0, 0);
        stride.direction.set(0, 0, -1);
        stride.stickLength = tilt;
        stride.topSpeed = 5;
        stride.traction = traction;
        stride.onGround = true;
        return stride;
    }

    /** The input changes only on tenths of a second, which every rate has a tick at. */
    private static List<Vector3d> restlessPath(Settings settings, int seed) {
        Random random = new Random(seed);
        Puppet puppet = new Puppet(settings);
        List<Vector3d> path = new ArrayList<>();
        for (int change = 0; change < 20; change++) {
            puppet.go(45 * random.nextInt(8)).stick(0, Math.min(1, random.nextInt(5) / 2.0));
            if (random.nextInt(5) == 0) {
                puppet.press();
            }
            path.add(new Vector3d(puppet.play(0.1 * random.nextInt(1, 6)).feet()));
        }
        return path;
    }
}
