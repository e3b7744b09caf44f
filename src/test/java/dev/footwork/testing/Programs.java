package dev.footwork.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Runs the programs that some tests need. Without one such a test is skipped, and with CI=true it fails. */
public final class Programs {
    private static final long PATIENCE_MINUTES = 30;
    private static final int SHOWN_CHARACTERS = 4000;

    private Programs() {}

    public static boolean isInstalled(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(place -> new File(place, program).canExecute());
    }

    public static void require(boolean present, String what) {
        String reason = "This test needs " + what + ".";
        assertThat(present || !"true".equals(System.getenv("CI"))).as(reason).isTrue();
        assumeTrue(present, reason);
    }

    /** Returns all that it printed. It must exit with status 0. The folder is its home too. */
    public static String run(Path folder, List<String> command) throws IOException, InterruptedException {
        Path log = folder.resolve("log.txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("HOME", folder.toString());
        Process process = builder.start();
        boolean ended = process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES);
        process.destroyForcibly();
        String printed = Files.readString(log);
        assertThat(ended && process.exitValue() == 0)
                .as(StringUtils.left(printed, SHOWN_CHARACTERS))
                .isTrue();
        return printed;
    }
}
