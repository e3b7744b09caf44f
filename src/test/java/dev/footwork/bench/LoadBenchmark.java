package dev.footwork.bench;

import dev.footwork.files.text.BadInputException;
import dev.footwork.level.Level;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.report.text.TextTable;
import dev.footwork.testing.LevelFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

/** Loading an OBJ of hills in a 1 GB heap, from the file to a spawn. */
@State(Scope.Thread)
public class LoadBenchmark {
    /** Each size has four times the triangles of the one before. */
    @Param({"354", "708", "1416"})
    public int cells;

    private Path file;

    @Setup
    public void writeFile() throws IOException {
        file = LevelFiles.hills(Files.createTempFile("hills", ".obj"), cells);
    }

    @TearDown
    public void deleteFile() throws IOException {
        Files.delete(file);
    }

    @Benchmark
    public Level load() throws BadInputException {
        return LevelFiles.load(file);
    }

    static void report() throws RunnerException {
        ChainedOptionsBuilder options = Benchmarks.options(LoadBenchmark.class.getName())
                .jvmArgs("-Xmx1g")
                .warmupIterations(1)
                .mode(Mode.SingleShotTime)
                .timeUnit(TimeUnit.MILLISECONDS)
                .addProfiler(GCProfiler.class);
        TextTable table = new TextTable();
        table.add("Triangles", "Load, ms", "ns a triangle", "Bytes allocated a triangle");
        for (RunResult result : new Runner(options.build()).run()) {
            long side = Long.parseLong(result.getParams().getParam("cells"));
            long triangles = 2 * side * side;
            double milliseconds = result.getPrimaryResult().getStatistics().getPercentile(50);
            table.add(
                    Long.toString(triangles),
                    Decimals.fixed(milliseconds, 0),
                    Decimals.fixed(1e6 * milliseconds / triangles, 0),
                    Decimals.fixed(
                            result.getSecondaryResults()
                                            .get("gc.alloc.rate.norm")
                                            .getScore()
                                    / triangles,
                            0));
        }
        table.lines().forEach(System.out::println);
    }
}
