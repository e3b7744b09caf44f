package dev.footwork.bench;

import dev.footwork.engines.conformance.GodotBenchmark;
import dev.footwork.geometry.TriangleTree;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.peers.Engine;
import dev.footwork.report.text.TextTable;
import dev.footwork.workbench.StartUp;
import dev.footwork.workbench.WindowBenchmark;
import java.lang.management.ManagementFactory;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.application.Platform;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.ListStatistics;

/** Runs the benchmarks and prints their ratios: {@code mvn -q -Pbench verify}. */
public final class Benchmarks {
    /** Every engine runs every route once in a round, so that a noisy spell does not fall on one pair alone. */
    private static final int ROUNDS = 3;

    private static final TimeValue ITERATION = TimeValue.milliseconds(300);
    private static final int SOAK_MINUTES = 30;
    private static final int WARM_UPS = 4;
    private static final int ITERATIONS = 4;

    private final Map<Route, Map<Engine, ListStatistics>> nanoseconds = new EnumMap<>(Route.class);
    private double mostBytesPerTick;

    private Benchmarks() {}

    /** Runs the parts that the property {@code parts} lists. */
    public static void main(String[] args) throws Exception {
        List<String> parts = List.of(System.getProperty("parts", "").split(","));
        if (parts.contains("loading")) {
            LoadBenchmark.report();
        }
        if (parts.contains("godot")) {
            GodotBenchmark.report();
        }
        if (parts.contains("reruns")) {
            RerunBenchmark.report();
        }
        if (parts.contains("reach")) {
            ReachBenchmark.report();
        }
        if (parts.contains("fit")) {
            FitBenchmark.run();
        }
        if (parts.contains("unity")) {
            UnityBenchmark.report();
        }
        try {
            if (parts.contains("start")) {
                StartUp.report();
            }
            if (parts.contains("window")) {
                WindowBenchmark.report();
            } else if (parts.contains("soak")) {
                WindowBenchmark.soak(SOAK_MINUTES);
            }
        } finally {
            Platform.exit();
        }
        if (parts.contains("ticks")) {
            reportTicks();
        }
    }

    private static void reportTicks() throws RunnerException {
        Benchmarks benchmarks = new Benchmarks();
        for (int round = 1; round <= ROUNDS; round++) {
            System.err.println("Round " + round + " of " + ROUNDS);
            for (Route route : Route.values()) {
                benchmarks.timeTicks(route);
            }
        }
        benchmarks.print(timeBuild("footwork"), timeBuild("physx"));
    }

    private void timeTicks(Route route) throws RunnerException {
        ChainedOptionsBuilder options = options(TickBenchmark.class.getName())
                .param("route", route.name())
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .addProfiler(GCProfiler.class);
        for (RunResult result : new Runner(options.build()).run()) {
            Engine engine = Engine.valueOf(result.getParams().getParam("engine"));
            ListStatistics times = nanoseconds
                    .computeIfAbsent(route, any -> new EnumMap<>(Engine.class))
                    .computeIfAbsent(engine, any -> new ListStatistics());
            result.getAggregatedResult()
                    .getIterationResults()
                    .forEach(iteration ->
                            times.addValue(iteration.getPrimaryResult().getScore()));
            if (engine == Engine.FOOTWORK || engine == Engine.FOOTWORK_WITH_MOVES) {
                mostBytesPerTick = Math.max(
                        mostBytesPerTick,
                        result.getSecondaryResults().get("gc.alloc.rate.norm").getScore());
            }
        }
    }

    private static double timeBuild(String engine) throws RunnerException {
        ChainedOptionsBuilder options = options(BuildBenchmark.class.getName() + "." + engine)
                .mode(Mode.SingleShotTime)
                .timeUnit(TimeUnit.MILLISECONDS);
        return new Runner(options.build())
                .runSingle()
                .getPrimaryResult()
                .getStatistics()
                .getPercentile(50);
    }

    static ChainedOptionsBuilder options(String benchmark) {
        return new OptionsBuilder()
                .include(benchmark)
                .forks(1)
                .warmupIterations(WARM_UPS)
                .warmupTime(ITERATION)
                .measurementIterations(ITERATIONS)
                .measurementTime(ITERATION)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
    }

    private void print(double buildMilliseconds, double cookMilliseconds) {
        TextTable table = new TextTable();
        table.add("Median ns a tick", "Footwork", "PhysX + snap", "Jolt", "Ratio", "With all moves on");
        for (Route route : Route.values()) {
            table.add(
                    route.title(),
                    whole(median(route, Engine.FOOTWORK)),
                    whole(median(route, Engine.PHYSX)),
                    whole(median(route, Engine.JOLT)),
                    Decimals.fixed(ratio(route, Engine.FOOTWORK), 2),
                    Decimals.fixed(ratio(route, Engine.FOOTWORK_WITH_MOVES), 2));
        }
        table.lines().forEach(System.out::println);
        System.out.println();
        System.out.println("bytes allocated a tick, at most: " + Decimals.fixed(mostBytesPerTick, 2));
        System.out.println("1M triangles: built in %s ms, cooked by PhysX in %s ms, ratio %s"
                .formatted(
                        whole(buildMilliseconds),
                        whole(cookMilliseconds),
                        Decimals.fixed(buildMilliseconds / cookMilliseconds, 2)));
        System.out.println("bytes held a triangle, mesh included: " + whole(bytesPerTriangle()));
        double growth = median(Route.METRE_CELLS_1M, Engine.FOOTWORK) / median(Route.METRE_CELLS_100K, Engine.FOOTWORK);
        System.out.println("tick cost of ten times the triangles: " + Decimals.fixed(growth, 2));
        System.out.println("worst tick ratio: "
                + Decimals.fixed(
                        Stream.of(Route.values())
                                .mapToDouble(route -> ratio(route, Engine.FOOTWORK))
                                .max()
                                .orElseThrow(),
                        2));
    }

    private double ratio(Route route, Engine ours) {
        return median(route, ours) / Math.min(median(route, Engine.PHYSX), median(route, Engine.JOLT));
    }

    private double median(Route route, Engine engine) {
        return nanoseconds.get(route).get(engine).getPercentile(50);
    }

    private static double bytesPerTriangle() {
        long before = liveHeap();
        TriangleTree tree = new TriangleTree(Route.METRE_CELLS_1M.mesh());
        return (double) (liveHeap() - before) / tree.mesh().triangleCount();
    }

    private static long liveHeap() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private static String whole(double value) {
        return Decimals.fixed(value, 0);
    }
}
