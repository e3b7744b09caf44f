package dev.footwork.bench;

import dev.footwork.level.Level;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Run;
import dev.footwork.replay.Take;
import dev.footwork.replay.Trace;
import dev.footwork.report.text.TextTable;
import dev.footwork.testing.Takes;
import dev.footwork.testing.Tuning;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

/** What moving a slider costs: ten restless seconds on the course, from a new motor to a whole trace. */
@State(Scope.Thread)
public class RerunBenchmark {
    private static final double SECONDS = 10;

    @Param({"impulse", "crouch"})
    public String preset;

    private final Level course = BuiltInLevel.COURSE.level();
    private final List<Take> takes = IntStream.range(0, 8)
            .mapToObj(seed -> Takes.restless(new Random(seed), SECONDS))
            .toList();
    private Settings settings;
    private int played;

    @Setup
    public void loadPreset() {
        settings = Tuning.preset(preset);
    }

    @Benchmark
    public Trace rerun() {
        return Run.play(settings, course, takes.get(played++ % takes.size()));
    }

    static void report() throws RunnerException {
        ChainedOptionsBuilder options = Benchmarks.options(RerunBenchmark.class.getName())
                .warmupIterations(15)
                .measurementIterations(12)
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MILLISECONDS);
        TextTable table = new TextTable();
        table.add("Preset", "Rerun, ms", "Times real time");
        for (RunResult result : new Runner(options.build()).run()) {
            double milliseconds = result.getPrimaryResult().getStatistics().getPercentile(50);
            table.add(
                    result.getParams().getParam("preset"),
                    Decimals.fixed(milliseconds, 2),
                    Decimals.fixed(1000 * SECONDS / milliseconds, 0));
        }
        table.lines().forEach(System.out::println);
    }
}
