package dev.footwork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportLevelTest {
    @TempDir
    Path folder;

    private Outcome export(String options, Object... more) {
        Stream<Object> start = Stream.of("export", "impulse", "--out", folder.resolve("out"));
        return Outcome.run(Stream.of(start, Stream.of(options.split(" ")), Stream.of(more))
                .flatMap(part -> part)
                .toArray());
    }

    private void assertRefused(Outcome outcome, String cause) {
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains(cause).hasLineCount(1);
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void aMeshIsScaledAndStoodUpright() throws IOException {
        Path mesh = Files.writeString(folder.resolve("a.obj"), "v -300 -300 50\nv 300 -300 50\nv 0 400 50\nf 1 2 3\n");

        assertThat(export("--to godot --scale 0.01 --z-up --level", mesh).err()).contains("demo.tscn");
        assertThat(folder.resolve("out/demo.tscn")).content().contains("(0, 0.5, -4, 3, 0.5, 3, -3, 0.5, 3)");
    }

    @Test
    void anotherLevelReplacesTheSceneOnlyByForceAndNoLevelKeepsIt() {
        Path scene = folder.resolve("out/demo.tscn");
        assertThat(export("--to godot --level course").status()).isZero();
        assertThat(export("--to godot --level flat").err()).contains("demo.tscn would be replaced");
        assertThat(export("--to godot --force").status()).isZero();
        assertThat(scene).content().contains("\"Course\"");
        assertThat(export("--to godot --level flat --force").status()).isZero();
        assertThat(scene).content().contains("\"Flat\"");
    }

    @ParameterizedTest
    @CsvSource({
        "--to unity --level course, Only --to godot",
        "--to unreal --level course, Only --to godot",
        "--to prefab --level course, Only --to godot",
        "--to godot --z-up, Add --level",
        "--to godot --scale 2, Add --level",
        "--to godot --level planet, up is always +Y",
        "--to godot --level mobius, up is always +Y"
    })
    void whatCannotBeExportedIsRefused(String options, String cause) {
        assertRefused(export(options), cause);
    }

    @Test
    void slantedGravityIsRefused() throws IOException {
        Path level = Files.writeString(folder.resolve("slanted.json"), """
                { "format": 1, "gravity": { "field": "uniform", "up": [0.01, 1, 0] },
                  "solids": [{ "shape": "box", "size": [9, 1, 9] }] }""");
        assertRefused(export("--to godot --level", level), "up is always +Y");
    }

    @Test
    void tooManyTrianglesAreRefused() throws IOException {
        Path level = row(170, "\"shape\": \"sphere\", \"radius\": 1");
        assertRefused(export("--to godot --level", level), "has 522,240 triangles");
    }

    @Test
    void thousandsOfStillSolidsShareOneBody() throws IOException {
        assertThat(export("--to godot --level", row(2001, "\"shape\": \"box\", \"size\": [1, 1, 1]"))
                        .status())
                .isZero();
        assertThat(folder.resolve("out/demo.tscn")).content().containsOnlyOnce("StaticBody3D");
    }

    private Path row(int count, String shape) throws IOException {
        String solids = IntStream.range(0, count)
                .mapToObj(i -> "{ " + shape + ", \"position\": [" + 2 * i + ", -1, 0] }")
                .collect(Collectors.joining(",\n"));
        return Files.writeString(
                folder.resolve("row.json"),
                "{ \"format\": 1, \"spawn\": { \"position\": [0, 0, 0] }, \"solids\": [" + solids + "] }");
    }
}
