package dev.footwork.lab.fit;

import dev.footwork.files.recording.Recording;
import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;
import dev.footwork.lab.Health;
import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.trial.Tactics;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Run;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import dev.footwork.replay.Trace;
import dev.footwork.testing.Tuning;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Recordings of known presets, made as a tracker would see them. */
public final class Recordings {
    public static final double NOISE = 0.005;
    public static final double TOLERANCE = 0.03;
    public static final List<Metric> FIGURES = List.of(Metric.APEX, Metric.AIR_TIME, Metric.TOP_SPEED);

    private static final double MEAN_SPACING = 1.0 / 30;

    private Recordings() {}

    /** The first sound preset that a seed gives when every setting is drawn from its slider, with the moves off. */
    public static Settings anySoundPreset(long seed) {
        return firstSound(seed, random -> Tactics.NONE.confine(Tuning.plausible(random)));
    }

    /** The same for a preset as a designer might make one: any models, but only a few of the rarer settings. */
    public static Settings ordinaryPreset(long seed) {
        List<String> always = List.of(
                "gravity.acceleration",
                "jump.model",
                "jump.height",
                "jump.crouchAcceleration",
                "jump.crouchDepth",
                "jump.hold",
                "jump.extraHeight",
                "jump.holdGravityScale",
                "jump.releaseFactor",
                "gravity.apexSpeed",
                "legs.model",
                "legs.stiffness",
                "legs.damping");
        List<String> sometimes = List.of("gravity.fallScale", "gravity.apexScale", "timing.integration");
        return firstSound(seed, random -> {
            Settings drawn = Tuning.plausible(random);
            Settings settings = Settings.DEFAULTS;
            for (Setting<?> setting : Catalogue.ALL) {
                boolean taken = always.contains(setting.key())
                        || setting.key().startsWith("walk.")
                        || (sometimes.contains(setting.key()) && random.nextInt(3) == 0);
                settings = taken ? settings.withValueOf(setting, drawn) : settings;
            }
            return settings;
        });
    }

    /** A character that bounces for ever is not one whose feel anybody would copy. */
    private static Settings firstSound(long seed, Function<Random, Settings> draw) {
        List<Metric> needed =
                Stream.concat(FIGURES.stream(), Stream.of(Metric.SETTLE_TIME)).toList();
        Random random = new Random(new SplittableRandom(seed).nextLong());
        return Stream.generate(() -> draw.apply(random))
                .filter(settings -> {
                    Measurement measured = Measurement.of(settings, PressWindow.DEFAULT, needed);
                    return measured.health() == Health.SOUND
                            && measured.get(Metric.SETTLE_TIME).isPresent()
                            && FIGURES.stream()
                                    .allMatch(metric -> measured.get(metric).orElse(0) > 0);
                })
                .findFirst()
                .orElseThrow();
    }

    /** A held jump, a tapped one, and a run with a jump in it, each with time to come to rest. */
    public static Take tour(Settings settings) {
        double jump = Measurement.of(settings, PressWindow.DEFAULT, List.of()).jumpSeconds() + 1;
        double run = 0.5 + 2 * jump;
        return Take.of(
                run + jump + 4,
                TakeKey.at(0.5).jumping(true),
                TakeKey.at(0.3 + jump).jumping(false),
                TakeKey.at(0.5 + jump).jumping(true),
                TakeKey.at(0.6 + jump).jumping(false),
                TakeKey.at(run).moving(0, 1),
                TakeKey.at(run + 2).jumping(true),
                TakeKey.at(run + 1.8 + jump).jumping(false),
                TakeKey.at(run + 2 + jump).moving(0, 0));
    }

    /** The tour, and then so many more held jumps. */
    public static Take tour(Settings settings, int moreJumps) {
        Take tour = tour(settings);
        double jump = Measurement.of(settings, PressWindow.DEFAULT, List.of()).jumpSeconds() + 0.7;
        Stream<TakeKey> repeats = IntStream.range(0, moreJumps)
                .mapToObj(i -> tour.duration() + i * jump)
                .flatMap(time -> Stream.of(
                        TakeKey.at(time).jumping(true),
                        TakeKey.at(time + jump - 0.2).jumping(false)));
        return Take.of(
                tour.duration() + moreJumps * jump,
                Stream.concat(tour.keys().stream(), repeats).toArray(TakeKey[]::new));
    }

    /** Rows of time, x, height and z, from half to one and a half thirtieths of a second apart, with noise. */
    public static List<double[]> track(Settings settings, Take take, long seed) {
        Trace trace = Run.play(settings, BuiltInLevel.FLAT.level(), take);
        Random random = new Random(seed);
        List<double[]> rows = new ArrayList<>();
        for (double time = 0; time < trace.duration(); time += MEAN_SPACING * random.nextDouble(0.5, 1.5)) {
            Moment moment = trace.at(time);
            rows.add(new double[] {
                time,
                moment.get(Channel.X) + NOISE * random.nextGaussian(),
                moment.get(Channel.HEIGHT) + NOISE * random.nextGaussian(),
                moment.get(Channel.Z) + NOISE * random.nextGaussian()
            });
        }
        return rows;
    }

    public static Recording of(Settings settings, Take take, long seed) {
        return new Recording("run.csv", track(settings, take, seed), 2, false);
    }

    public static String csv(List<double[]> rows) {
        return rows.stream()
                .map(row -> Arrays.stream(row)
                        .mapToObj(value -> Decimals.fixed(value, 4))
                        .collect(Collectors.joining(",")))
                .collect(Collectors.joining("\n", "time,x,y,z\n", "\n"));
    }

    /** From the defaults, with no take. */
    public static Fit fit(Recording recording) throws BadInputException {
        return Fitter.fit(recording, Settings.DEFAULTS, Optional.empty(), List.of(), Progress.UNWATCHED);
    }

    /** By what share of the true figure each of {@link #FIGURES} is off. */
    public static double[] errors(Settings truth, Settings found) {
        Measurement wanted = Measurement.of(truth, PressWindow.DEFAULT, FIGURES);
        Measurement got = Measurement.of(found, PressWindow.DEFAULT, FIGURES);
        return FIGURES.stream()
                .mapToDouble(metric ->
                        Math.abs(got.get(metric).orElse(0) / wanted.get(metric).orElseThrow() - 1))
                .toArray();
    }
}
