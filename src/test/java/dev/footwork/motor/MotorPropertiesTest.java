package dev.footwork.motor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.lab.MetricGroup;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.trial.Tactics;
import dev.footwork.level.Level;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.state.SpeedCap;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Run;
import dev.footwork.replay.Take;
import dev.footwork.replay.Trace;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Soundness;
import dev.footwork.testing.Takes;
import dev.footwork.testing.Tuning;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold for any preset. Each case's seed is its number. */
class MotorPropertiesTest {
    private static final Level COURSE = BuiltInLevel.COURSE.level();

    /** The reach of an extreme preset takes up to 3 million ticks, so only one seed in so many has it measured. */
    private static final int SEEDS_PER_REACH = 15;

    /** With moves it takes as many again. */
    private static final int SEEDS_PER_MOVES = 60;

    static IntStream seeds() {
        return IntStream.range(0, 300);
    }

    /** Each of these measures an extreme preset, which is slow. {@code -Dseeds=N} tries more. */
    static IntStream measuredSeeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 75));
    }

    @ParameterizedTest
    @MethodSource("measuredSeeds")
    void everyValueStaysFinite(int seed) {
        Random random = new Random(seed);
        Settings settings = Tuning.extreme(random);
        Trace trace = Soundness.playWhole(settings, COURSE, Takes.restless(random, 5));
        assertThat(LongStream.of(Takes.bits(trace))
                        .mapToDouble(Double::longBitsToDouble)
                        .allMatch(Double::isFinite))
                .as("%s", settings)
                .isTrue();
        assertThat(IntStream.range(0, trace.rows())
                        .mapToDouble(row -> trace.get(Channel.SPEED, row))
                        .max()
                        .orElseThrow())
                .isLessThan(SpeedCap.METRES_PER_SECOND + 1e-6);
        assertThat(measure(settings, seed).metrics().values()).allMatch(value -> Double.isFinite(value.orElse(0)));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void unpoweredLegsNeverGainEnergy(int seed) {
        Random random = new Random(seed);
        // A fall scale over 1 adds energy to every bounce, which is gravity's doing and not the legs'.
        Settings settings = Tuning.change(
                anySettings(seed, random), "timing.integration=exact legs.model=spring gravity.fallScale=1");
        Puppet puppet = new Puppet(settings, BuiltInLevel.FLAT.level(), new Vector3d(0, random.nextDouble(3), 0));
        puppet.state.legs.depth = 0;
        double energy = energy(puppet, settings);
        double rounding = 1e-4 * (1 + settings.get(GravitySettings.ACCELERATION));
        while (puppet.time() < 5) {
            double now = energy(puppet.tick(), settings);
            assertThat(now).as("at %s s with %s", puppet.time(), settings).isLessThan(energy + rounding);
            energy = Math.min(energy, now);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anExactApexAgreesAcrossRates(int seed) {
        Settings settings = Tuning.change(anySettings(seed, new Random(seed)), "timing.integration=exact");
        double apex = apex(Tuning.change(settings, "timing.tickRate=240"));
        for (int rate : new int[] {10, 30, 50, 144}) {
            assertThat(apex(Tuning.change(settings, "timing.tickRate=" + rate)))
                    .as("%s", settings)
                    .isCloseTo(apex, within(1e-3 * Math.max(1, apex)));
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void mashingNeverBeatsOneHeldPress(int seed) {
        Random random = new Random(seed);
        Settings settings = Tuning.change(anySettings(seed, random), "jump.repeatable=true jump.airJumps=0");
        if (!TimingSettings.isExact(settings)) {
            // An engine's probe really does grant jumps in mid-air, and its unstable spring really does launch.
            settings = Tuning.change(
                    settings, "ground.probe=contact jump.model=impulse legs.model=rigid gravity.airDrag=0");
        }
        // A held press would glide, and so miss the bounce that a faster landing gives.
        double once = new Puppet(MoveSwitch.GLIDE.turn(settings, false))
                .press()
                .play(30)
                .highestFeet();
        Puppet masher = new Puppet(settings);
        while (masher.time() < 10) {
            masher.press().tick().play(random.nextDouble(0.4)).release().play(random.nextDouble(0.1));
        }
        assertThat(masher.highestFeet())
                .as("%s", settings)
                .isLessThan(once + 1e-3 * Math.max(1, once) + gainOfATimedCut(settings));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aSavedStateResumesBitForBit(int seed) {
        Random random = new Random(seed);
        Settings settings = anySettings(seed, random);
        Take take = Takes.restless(random, 8);
        Trace whole = Soundness.playWhole(settings, COURSE, take);
        Trace resumed = Run.resume(whole, COURSE, random.nextDouble(8))
                .advanceTo(take.duration())
                .trace();
        assertThat(Arrays.mismatch(Takes.bits(resumed), Takes.bits(whole))).isEqualTo(-1);
    }

    private static Measurement measure(Settings settings, int seed) {
        if (seed % SEEDS_PER_MOVES == 1) {
            return Measurement.of(settings, PressWindow.DEFAULT, Metric.ALL);
        }
        if (seed % SEEDS_PER_REACH == 0) {
            return Measurement.of(Tactics.NONE.confine(settings), PressWindow.DEFAULT, Metric.ALL);
        }
        List<Metric> quick = Stream.of(MetricGroup.JUMP, MetricGroup.RUN)
                .flatMap(group -> group.metrics().stream())
                .toList();
        return Measurement.of(settings, PressWindow.DEFAULT, quick);
    }

    private static Settings anySettings(int seed, Random random) {
        return seed % 3 == 0 ? Tuning.extreme(random) : Tuning.plausible(random);
    }

    /**
     * A stepped rise enters the apex zone up to g dt under its speed v, and a cut can enter it at v itself. Under the
     * zone's gravity s g that is worth (v^2 - (v - g dt)^2) / 2 s g, which is less than v dt / s, in an engine too.
     */
    private static double gainOfATimedCut(Settings settings) {
        double scale = settings.get(GravitySettings.APEX_SCALE);
        boolean possible = !TimingSettings.isExact(settings)
                && settings.get(JumpSettings.HOLD) == JumpSettings.Hold.CUT
                && scale < 1;
        return possible ? settings.get(GravitySettings.APEX_SPEED) * TimingSettings.tickSeconds(settings) / scale : 0;
    }

    private static double apex(Settings settings) {
        return Measurement.of(settings, PressWindow.DEFAULT, List.of(Metric.APEX))
                .get(Metric.APEX)
                .orElseThrow();
    }

    private static double energy(Puppet puppet, Settings settings) {
        double speed = puppet.state.verticalVelocity();
        double depth = puppet.state.legDepth();
        return speed * speed / 2
                + settings.get(GravitySettings.ACCELERATION) * puppet.height()
                + settings.get(LegSettings.STIFFNESS) * depth * depth / 2;
    }
}
