package dev.footwork.bench;

import dev.footwork.files.recording.Recording;
import dev.footwork.files.text.BadInputException;
import dev.footwork.lab.fit.Recordings;
import dev.footwork.lab.trial.JumpTrial;
import dev.footwork.motor.settings.Settings;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.LongFunction;

/** How often a fit finds a random preset's figures, and how long it takes. {@code -Dseeds=N} sets how many of each. */
final class FitBenchmark {
    private static final int SEEDS = Integer.getInteger("seeds", 60);

    /** The fit was developed on the seeds below this one, so those would flatter it. */
    private static final int FIRST_SEED = 1001;

    /** In metres. */
    private static final double LOW_JUMP = 0.5;

    private FitBenchmark() {}

    public static void main(String[] args) {
        run();
    }

    static void run() {
        report("ordinary presets", Recordings::ordinaryPreset);
        report("presets with every setting at random", Recordings::anySoundPreset);
    }

    /** A fit uses one thread, so its time is that thread's, which other work on the machine disturbs least. */
    private static void report(String title, LongFunction<Settings> presets) {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        double[] seconds = new double[SEEDS];
        double[] errors = new double[SEEDS];
        int lowMisses = 0;
        for (int i = 0; i < SEEDS; i++) {
            Settings truth = presets.apply(FIRST_SEED + i);
            Recording recording = Recordings.of(truth, Recordings.tour(truth), FIRST_SEED + i);
            long start = clock.getCurrentThreadCpuTime();
            Settings found = fitted(recording);
            seconds[i] = (clock.getCurrentThreadCpuTime() - start) / 1e9;
            errors[i] = Arrays.stream(Recordings.errors(truth, found)).max().orElseThrow();
            lowMisses += errors[i] > Recordings.TOLERANCE && JumpTrial.held(truth).apex < LOW_JUMP ? 1 : 0;
        }
        Arrays.sort(seconds);
        Arrays.sort(errors);
        System.out.printf(
                Locale.ROOT,
                "Fit, %s: %d of %d within 3 %%, and %d of the misses are low jumps;"
                        + " worst figure off by %.1f %% (median);"
                        + " %.1f s of CPU (median), %.1f s (most)%n",
                title,
                Arrays.stream(errors)
                        .filter(error -> error <= Recordings.TOLERANCE)
                        .count(),
                SEEDS,
                lowMisses,
                100 * errors[SEEDS / 2],
                seconds[SEEDS / 2],
                seconds[SEEDS - 1]);
    }

    /** A jump that hardly leaves the ground is refused, which counts as a fit that changed nothing. */
    private static Settings fitted(Recording recording) {
        try {
            return Recordings.fit(recording).settings();
        } catch (BadInputException refused) {
            return Settings.DEFAULTS;
        }
    }
}
