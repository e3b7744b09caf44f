package dev.footwork.bench;

import dev.footwork.files.recording.Recording;
import dev.footwork.files.text.BadInputException;
import dev.footwork.lab.fit.Figure;
import dev.footwork.lab.fit.Fit;
import dev.footwork.lab.fit.Recordings;
import dev.footwork.lab.trial.JumpTrial;
import dev.footwork.motor.settings.Settings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.LongFunction;

/**
 * How often a fit finds a random preset's figures, whether it knows when it has, and how long it takes.
 * {@code -Dseeds=N} sets how many presets of each kind there are.
 */
final class FitBenchmark {
    private static final int SEEDS = Integer.getInteger("seeds", 100);

    /** The fit was developed on the seeds below this one, so those would flatter it. */
    private static final int FIRST_SEED = 4001;

    /** A designer who is told that the figures are rough records so many more jumps. */
    private static final int MORE_JUMPS = 20;

    /** In metres. */
    private static final double LOW_JUMP = 0.5;

    private record Outcome(boolean passes, boolean isSure, double seconds) {}

    private FitBenchmark() {}

    public static void main(String[] args) {
        run();
    }

    static void run() {
        report("ordinary presets", Recordings::ordinaryPreset);
        report("presets with every setting at random", Recordings::anySoundPreset);
    }

    private static void report(String title, LongFunction<Settings> presets) {
        List<Outcome> first = new ArrayList<>();
        List<Outcome> high = new ArrayList<>();
        List<Outcome> last = new ArrayList<>();
        for (int seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
            Outcome outcome = fit(presets.apply(seed), 0, seed);
            first.add(outcome);
            if (JumpTrial.held(presets.apply(seed)).apex >= LOW_JUMP) {
                high.add(outcome);
            }
            last.add(outcome.isSure ? outcome : fit(presets.apply(seed), MORE_JUMPS, seed));
        }
        print(title + ", three jumps", first);
        print(title + ", three jumps that are not low", high);
        print(title + ", more jumps unless sure", last);
    }

    private static Outcome fit(Settings truth, int moreJumps, int seed) {
        Recording recording = Recordings.of(truth, Recordings.tour(truth, moreJumps), seed);
        long start = System.nanoTime();
        try {
            Fit fit = Recordings.fit(recording);
            double seconds = (System.nanoTime() - start) / 1e9;
            double[] errors = Recordings.errors(truth, fit.settings());
            boolean passes = Arrays.stream(errors).allMatch(error -> error <= Recordings.TOLERANCE);
            if (!passes) {
                System.out.printf(
                        Locale.ROOT,
                        "  Seed %d, %d more jumps of %.2f m: off by %.1f, %.1f and %.1f %%%n",
                        seed,
                        moreJumps,
                        JumpTrial.held(truth).apex,
                        100 * errors[0],
                        100 * errors[1],
                        100 * errors[2]);
            }
            return new Outcome(passes, isSure(fit), seconds);
        } catch (BadInputException hardlyAJump) {
            return new Outcome(false, false, (System.nanoTime() - start) / 1e9);
        }
    }

    private static boolean isSure(Fit fit) {
        return fit.isGood()
                && fit.evidence().figures().stream().filter(Figure::isSure).count() == Recordings.FIGURES.size();
    }

    private static void print(String title, List<Outcome> outcomes) {
        double[] seconds =
                outcomes.stream().mapToDouble(Outcome::seconds).sorted().toArray();
        System.out.printf(
                Locale.ROOT,
                "Fit, %s: %d of %d within 3 %%; sure of %d, and wrongly of %d; %.1f s (median), %.1f s (most)%n",
                title,
                outcomes.stream().filter(Outcome::passes).count(),
                outcomes.size(),
                outcomes.stream().filter(Outcome::isSure).count(),
                outcomes.stream().filter(each -> each.isSure && !each.passes).count(),
                seconds[seconds.length / 2],
                seconds[seconds.length - 1]);
    }
}
