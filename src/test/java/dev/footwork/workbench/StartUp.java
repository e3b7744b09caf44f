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
    private static final long PATIENCE_SECONDS = 30;

    /** A part of the window that has been filled has at least this many colours, and a bare one has fewer. */
    private static final int MANY_COLOURS = 12;

    private record Program(String title, List<String> command, boolean plays, boolean keepsItsCache) {}

    private record Times(double frameSeconds, double movingSeconds, double wholeSeconds) {}

    private final Robot robot = WindowFixture.read(Robot::new);
    private final Rectangle2D screen = WindowFixture.read(Screen.getPrimary()::getBounds);
    private final Path cache = Files.createTempDirectory("footwork");

    private StartUp() throws IOException {}

    /** Opens the empty window. */
    public static void main(String[] args) {
        System.setProperty("prism.forceGPU", "true");
        Platform.startup(() -> {
            Stage stage = new Stage();
            stage.setScene(new Scene(new Group()));
            stage.show();
            // Some X11 window managers lose a size that is set before the window shows.
            stage.setX(0);
            stage.setY(0);
            stage.setWidth(1200);
            stage.setHeight(640);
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
                "frame after %.2f s, moving after %.2f s, whole after %.2f s: %s%n",
                median(all, Times::frameSeconds),
                median(all, Times::movingSeconds),
                median(all, Times::wholeSeconds),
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
            if (!program.plays()) {
                return new Times(frameSeconds, frameSeconds, frameSeconds);
            }
            await(() -> colours(viewLine()) >= MANY_COLOURS);
            int[] first = transportLines();
            await(() -> !Arrays.equals(transportLines(), first));
            double movingSeconds = (System.nanoTime() - start) / 1e9;
            await(() -> colours(metricsLines()) >= MANY_COLOURS);
            return new Times(frameSeconds, movingSeconds, (System.nanoTime() - start) / 1e9);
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
        return pixels(0.1, 0.42, 0.002);
    }

    /** A band that holds the time's slider, which moves as soon as the take plays. */
    private int[] transportLines() {
        return pixels(0.25, 0.55, 0.1);
    }

    /** The metrics are the last pane to be filled. */
    private int[] metricsLines() {
        return pixels(0.46, 0.75, 0.05);
    }

    private static long colours(int[] pixels) {
        return Arrays.stream(pixels).distinct().count();
    }

    /** A part of the screen that is a fifth of its width. The place and the height are shares of the screen, too. */
    private int[] pixels(double left, double top, double height) {
        Rectangle2D area = new Rectangle2D(
                left * screen.getWidth(), top * screen.getHeight(), screen.getWidth() / 5, height * screen.getHeight());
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
