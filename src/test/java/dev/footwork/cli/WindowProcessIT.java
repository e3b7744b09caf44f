package dev.footwork.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Starts the packaged jar as a user does, with no command. */
@EnabledOnOs(OS.LINUX)
class WindowProcessIT {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final long PATIENCE_SECONDS = 90;

    @TempDir
    Path folder;

    private Process start(String display, String... arguments) throws IOException {
        String jar = Path.of("target", "footwork.jar").toAbsolutePath().toString();
        ProcessBuilder builder = new ProcessBuilder(JAVA, "-Xmx700m", "-jar", jar).directory(folder.toFile());
        builder.command().addAll(List.of(arguments));
        builder.environment().put("DISPLAY", display);
        builder.environment().put("FOOTWORK_HOME", folder.resolve("home").toString());
        builder.environment().put("XDG_CACHE_HOME", folder.toString());
        return builder.redirectErrorStream(true).start();
    }

    private List<String> cached() {
        return List.of(folder.resolve("footwork").toFile().list());
    }

    private static void await(String what, BooleanSupplier condition) throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime()).as(what).isLessThan(deadline);
            Thread.sleep(50);
        }
    }

    /** The window saves its session once it has played for a moment. Returns the process that shows it. */
    private ProcessHandle awaitWindow(Process first) throws InterruptedException, IOException {
        Path session = folder.resolve("home/window-1.json");
        Files.deleteIfExists(session);
        await("the window plays", () -> Files.exists(session));
        return first.children().findFirst().orElseThrow();
    }

    @Test
    void theSecondProcessesWordsAndStatusAreTheFirsts() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("hero.json"), "{");
        Process refused = start("", "hero.json");
        assertThat(refused.inputReader().lines()).singleElement().asString().startsWith("footwork: hero.json");
        assertThat(refused.waitFor()).isEqualTo(Main.BAD_INPUT);
        Process windowless = start("");
        assertThat(windowless.inputReader().lines()).anyMatch(line -> line.startsWith("apex (m)"));
        assertThat(windowless.waitFor()).isZero();
        assertThat(cached()).noneMatch(name -> name.endsWith(".jsa"));
    }

    @Test
    void theNextStartMapsTheArchiveAndTheWindowEndsWithTheFirstProcess() throws IOException, InterruptedException {
        assumeTrue(new File("/usr/bin/Xvfb").exists(), "Xvfb is not installed");
        Process screen = new ProcessBuilder(
                        "Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            String display = ":" + screen.inputReader().readLine();
            Process first = start(display);
            ProcessHandle window = awaitWindow(first);
            assertThat(window.info().arguments().orElseThrow()).contains("-Xmx700m");
            first.destroy();
            await("the archive is begun", () -> cached().stream().anyMatch(name -> name.endsWith(".jsa")));
            await("the archive is finished", this::nothingUsesTheCache);

            Process next = start(display);
            Path maps = Path.of("/proc", String.valueOf(awaitWindow(next).pid()), "maps");
            assertThat(maps).content().contains(folder.resolve("footwork").toString());
            next.destroyForcibly();
            await("the window ends", this::nothingUsesTheCache);
        } finally {
            screen.destroy();
        }
    }

    private boolean nothingUsesTheCache() {
        return ProcessHandle.allProcesses()
                .noneMatch(process -> process.info().commandLine().orElse("").contains(folder.toString()));
    }
}
