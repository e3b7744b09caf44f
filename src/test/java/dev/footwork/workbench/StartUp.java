package dev.footwork.workbench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.robot.Robot;
import javafx.stage.Screen;
import javafx.stage.Stage;

/**
 * Times whole starts of the built jar and app, and of an empty window, by watching the screen. Nothing else may be on
 * it. The property {@code against} lists further jars or launchers to time, such as an older release's.
 */
public final class StartUp {
    private static final int ROUNDS = 5;
    private static final Path BUILD = Path.of("target", "bench");
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final long LOOK_MILLIS = 15;
    private static final long PATIENCE_SECONDS = 60;

    /** A line across the first 3D view has at least this many colours, and one across a bare window has fewer. */
    private static final int COLOURS_OF_A_VIEW = 12;

    private record Program(String title, List<String> command, boolean plays, boolean keepsItsCache) {}

    private record Times(double frameSeconds, double movingSeconds) {}

    private final Robot robot = WindowFixture.read(Robot::new);
    private final Rectangle2D screen = WindowFixture.read(Screen.getPrimary()::getBounds);
    private final Path cache = Files.createTempDirectory("footwork");

    private StartUp() throws IOException {}

    /** Opens the empty window. */
    public static void main(String[] args) {
        System.setProperty("prism.forceGPU", "true");
        Platform.startup(() -> {
            Stage stage = new Stage();
            stage.setScene(new Scene(new Group(), 1280, 720));
            stage.show();
        });
    }

    /** The programs take turns. A first round, in which they fill their caches, does not count. */
    public static void report() throws IOException, InterruptedException, NoWindowException {
        Toolkit.start();
        StartUp bench = new StartUp();
        Map<Program, List<Times>> times = new LinkedHashMap<>();
        for (int round = 0; round <= ROUNDS; round++) {
            for (Program program : programs()) {
                times.computeIfAbsent(program, any -> new ArrayList<>()).add(bench.time(program));
            }
        }
        times.forEach((program, all) -> System.out.printf(
                Locale.ROOT,
                "frame after %.2f s, moving after %.2f s: %s%n",
                median(all, Times::frameSeconds),
                median(all, Times::movingSeconds),
                program.title()));
    }

    private static List<Program> programs() {
        String jar = BUILD.resolve("footwork.jar").toString();
        String withEmptyWindow = jar + File.pathSeparator + BUILD.resolve("test-classes");
        List<Program> programs = new ArrayList<>(List.of(
                new Program(
                        "an empty window", List.of(JAVA, "-cp", withEmptyWindow, StartUp.class.getName()), false, true),
                new Program("the jar's very first start", List.of(JAVA, "-jar", jar), true, false)));
        Stream.concat(
                        Stream.of(
                                jar, BUILD.resolve("app/Footwork/bin/Footwork").toString()),
                        Stream.of(System.getProperty("against", "").split(",")))
                .filter(file -> new File(file).isFile())
                .forEach(file -> programs.add(new Program(
                        file, file.endsWith(".jar") ? List.of(JAVA, "-jar", file) : List.of(file), true, true)));
        return programs;
    }

    private static double median(List<Times> times, ToDoubleFunction<Times> figure) {
        return times.stream().skip(1).mapToDouble(figure).sorted().toArray()[ROUNDS / 2];
    }

    private Times time(Program program) throws IOException, InterruptedException {
        Path home = Files.createTempDirectory("footwork");
        ProcessBuilder builder = new ProcessBuilder(program.command()).inheritIO();
        builder.environment().put("FOOTWORK_HOME", home.toString());
        builder.environment().put("XDG_CACHE_HOME", cache.toString());
        if (!program.keepsItsCache()) {
            // An archive is named after the jar's path, so under another path the jar has none.
            builder.command(
                    JAVA,
                    "-jar",
                    Files.copy(BUILD.resolve("footwork.jar"), home.resolve("copy.jar"))
                            .toString());
        }
        int[] bare = viewLine();
        long start = System.nanoTime();
        Process process = builder.start();
        try {
            await(() -> !Arrays.equals(viewLine(), bare));
            double frameSeconds = (System.nanoTime() - start) / 1e9;
            if (program.plays()) {
                await(() -> Arrays.stream(viewLine()).distinct().count() >= COLOURS_OF_A_VIEW);
                int[] first = transportLines();
                await(() -> !Arrays.equals(transportLines(), first));
            }
            return new Times(frameSeconds, (System.nanoTime() - start) / 1e9);
        } finally {
            end(process, program);
        }
    }

    /** A start that ends in the usual way may leave a process that makes its archive, which must finish first. */
    private void end(Process process, Program program) throws InterruptedException {
        if (program.keepsItsCache()) {
            process.destroy();
        } else {
            process.destroyForcibly();
        }
        process.waitFor();
        TimeUnit.SECONDS.sleep(1);
        await(() -> ProcessHandle.allProcesses()
                .noneMatch(other -> other.info().commandLine().orElse("").contains(cache.toString())));
    }

    private int[] viewLine() {
        return pixels(new Rectangle2D(0.1 * screen.getWidth(), 0.42 * screen.getHeight(), 0.2 * screen.getWidth(), 1));
    }

    /** A band that holds the time's slider, which moves as soon as the take plays. */
    private int[] transportLines() {
        return pixels(new Rectangle2D(
                0.25 * screen.getWidth(), 0.5 * screen.getHeight(), 0.2 * screen.getWidth(), 0.2 * screen.getHeight()));
    }

    private int[] pixels(Rectangle2D area) {
        Image picture = WindowFixture.read(() -> robot.getScreenCapture(null, area));
        int width = (int) picture.getWidth();
        int[] pixels = new int[width * (int) picture.getHeight()];
        picture.getPixelReader()
                .getPixels(0, 0, width, pixels.length / width, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return pixels;
    }

    private static void await(BooleanSupplier condition) throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() > deadline) {
                throw new IllegalStateException("The window did not get that far.");
            }
            Thread.sleep(LOOK_MILLIS);
        }
    }
}
