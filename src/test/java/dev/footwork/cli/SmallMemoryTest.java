package dev.footwork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands in a Java with 32 MB. Two minutes at 1000 Hz are 120,001 rows, which would take 37 MB to hold. */
class SmallMemoryTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeTheTake() throws IOException {
        Files.writeString(folder.resolve("long.json"), "{ format: 1, duration: 120, keys: [] }");
    }

    private Outcome run(String command) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx32m",
                "-XX:+UseG1GC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        words.addAll(List.of((command + " --set timing.tickRate=1000").split(" ")));
        Path out = folder.resolve("out.txt");
        Path err = folder.resolve("err.txt");
        int status = new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start()
                .waitFor();
        return new Outcome(status, Files.readString(out), Files.readString(err));
    }

    @Test
    void runPrintsEveryRow() throws IOException, InterruptedException {
        Outcome outcome = run("run impulse --take long.json");
        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.out().lines().count()).isEqualTo(1 + 120_001);
    }

    @Test
    void checkPlaysTheWholeTake() throws IOException, InterruptedException {
        Files.writeString(
                folder.resolve("checks.json"),
                "{ format: 1, preset: 'impulse',"
                        + " checks: [{ take: 'long.json', endsIn: { min: [-1, 0, -1], max: [1, 1, 1] } }] }");
        assertThat(run("check checks.json").out()).contains("The check holds.");
    }

    @Test
    void compareStatesItsLimitAndWritesNothing() throws IOException, InterruptedException {
        Outcome outcome = run("compare impulse impulse --take long.json --out both.csv");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err().lines()).singleElement().asString().contains("lasts 120 s", "32 MB", "-Xmx1g");
        assertThat(folder.resolve("both.csv")).doesNotExist();
    }
}
