package dev.footwork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the packaged jars from another folder, with nothing else on the class path. */
class JarsIT {
    private static final Path TARGET = Path.of("target").toAbsolutePath();

    @TempDir
    Path folder;

    private String java(String... arguments) throws IOException, InterruptedException {
        List<String> command = Stream.concat(
                        Stream.of(Path.of(System.getProperty("java.home"), "bin", "java")
                                .toString()),
                        Stream.of(arguments))
                .toList();
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    private static List<String> entries(String jar) throws IOException {
        try (JarFile file = new JarFile(TARGET.resolve(jar).toFile())) {
            return file.stream().map(JarEntry::getName).toList();
        }
    }

    /** The crouch's feet clear 1.1 m, and it runs 5 m/s less the 0.31 m that it loses in starting. */
    @Test
    void theManualsProgramRunsAgainstTheLibraryAlone() throws IOException, InterruptedException {
        String program = StringUtils.substringBetween(Files.readString(Path.of("docs/java.md")), "```java\n", "```");
        Files.writeString(folder.resolve("Hop.java"), program);
        Files.copy(Path.of("presets/crouch.json"), folder.resolve("hero.json"));
        assertThat(java(
                        "-Duser.language=en",
                        "-cp",
                        TARGET.resolve("footwork-api.jar").toString(),
                        "Hop.java"))
                .isEqualToIgnoringNewLines("Jumped 1.10 m and ran 9.69 m");
    }

    @Test
    void theLibraryBringsNothingThatCouldClash() throws IOException {
        assertThat(entries("footwork-api.jar"))
                .filteredOn(name -> name.endsWith(".class"))
                .allMatch(name -> name.startsWith("dev/footwork/"))
                .noneMatch(name -> name.contains("workbench"));
        assertThat(entries("footwork-api-sources.jar")).contains("dev/footwork/api/Avatar.java");
        assertThat(entries("footwork-api-javadoc.jar")).anyMatch(name -> name.endsWith("api/Avatar.html"));
    }

    @Test
    void theWholeJarSolvesReportsAndExports() throws IOException, InterruptedException {
        String jar = TARGET.resolve("footwork.jar").toString();
        assertThat(java("-jar", jar, "solve", "impulse", "--want", "apex=2", "--out", "hero.json"))
                .contains("jump.height 1.2 → 2");
        java("-jar", jar, "compare", "hero.json", "crouch", "--out", "report.html");
        java("-jar", jar, "export", "hero.json", "--to", "godot", "--out", "game");
        assertThat(folder.resolve("report.html")).isNotEmptyFile();
        assertThat(folder.resolve("game").toFile().list())
                .containsAll(List.of(Path.of("src/runtimes/godot").toFile().list()));
    }
}
