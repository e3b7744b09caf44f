package dev.footwork.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.checks.CheckReader;
import dev.footwork.engines.Prefab;
import dev.footwork.files.mesh.MeshImport;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.geometry.Progress;
import dev.footwork.motor.settings.Destination;
import dev.footwork.motor.settings.Preset;
import dev.footwork.testing.Tuning;
import dev.footwork.workspace.SessionFile;
import dev.footwork.workspace.WorkspaceFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded property tests. Try more with {@code -Dseeds=20000}. */
class DamagedFilesTest {
    private static final int SEEDS = Integer.getInteger("seeds", 400);
    private static final Pattern TOKEN = Pattern.compile("\"[^\"\\n]*\"|[-\\w.]+|[\\[{][^\\[\\]{}]*[\\]}]|\\S");
    private static final List<String> INTRUDERS = List.of(
            "",
            "null",
            "[]",
            "{}",
            "[[0]]",
            "\"\"",
            "\"\\u0000\"",
            "-1",
            "0",
            "1e999",
            "NaN",
            "1e-320",
            "99999999999999999999",
            "true",
            "[0, 0, 0]",
            "\"..\"",
            "[".repeat(5000),
            "\uFEFF",
            "*a",
            "&a [*a]",
            "\n");

    /** Reads a file. */
    private interface Reader {
        void read(Path file) throws BadInputException;
    }

    @TempDir
    Path folder;

    static Stream<Arguments> samples() {
        return Stream.of(
                sample("preset-format-1.json", PresetFile::read),
                sample("take-format-1-named.json", TakeFile::read),
                sample(
                        "level-format-1.json",
                        file -> new LevelSource.FromFile(file, MeshImport.AS_IT_IS).load(Progress.UNWATCHED)),
                sample("workspace-format-1.json", WorkspaceFile::read),
                sample("checks-format-1.json", CheckReader::read),
                sample("session-format-1.json", SessionFile::read),
                sample("/dev/footwork/engines/Hero.prefab", file -> Prefab.open(file.toString())));
    }

    private static Arguments sample(String name, Reader reader) {
        return Arguments.of(name, reader);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("samples")
    void aDamagedFileOpensOrGetsAMessageThatNamesIt(String name, Reader reader) throws IOException, BadInputException {
        String sound = TextFiles.resource(DamagedFilesTest.class, name);
        Files.writeString(
                folder.resolve("level-format-1.obj"), TextFiles.resource(DamagedFilesTest.class, "level-format-1.obj"));
        Path file = Files.writeString(folder.resolve(name.substring(name.lastIndexOf('/') + 1)), sound);
        reader.read(file);
        int refused = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Files.write(file, damage(sound, new Random(seed)));
            try {
                reader.read(file);
            } catch (BadInputException e) {
                assertThat(e.getMessage())
                        .as("seed " + seed)
                        .contains(folder.toString())
                        .doesNotContain("Exception", "java.");
                refused++;
            } catch (RuntimeException e) {
                throw new AssertionError("seed " + seed, e);
            }
        }
        assertThat(refused).isGreaterThan(SEEDS / 10);
    }

    @Test
    void anyPresetSurvivesARoundTrip() throws BadInputException {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            String text = "x"
                    + new String(
                            random.ints(12, 0, 0x2FFFF)
                                    .filter(point -> point < 0xD800 || point > 0xDFFF)
                                    .toArray(),
                            0,
                            6);
            Preset preset = new Preset(
                    text,
                    text,
                    Tuning.extreme(random),
                    Stream.of(Destination.values()).skip(random.nextInt(7)).findFirst());
            assertThat(PresetFile.parse(
                            "", TextFiles.decode(PresetFile.toJson(preset).getBytes(StandardCharsets.UTF_8)), ""))
                    .isEqualTo(preset);
        }
    }

    private static byte[] damage(String sound, Random random) {
        byte[] bytes = sound.getBytes(StandardCharsets.UTF_8);
        List<MatchResult> tokens = TOKEN.matcher(sound).results().toList();
        MatchResult token = tokens.get(random.nextInt(tokens.size()));
        int kind = random.nextInt(8);
        if (kind == 0) {
            return Arrays.copyOf(bytes, random.nextInt(bytes.length));
        }
        if (kind == 1) {
            random.ints(3, 0, bytes.length).forEach(index -> bytes[index] = (byte) random.nextInt());
            return bytes;
        }
        String intruder = kind == 2
                ? tokens.get(random.nextInt(tokens.size())).group()
                : INTRUDERS.get(random.nextInt(INTRUDERS.size()));
        return (sound.substring(0, token.start()) + intruder + sound.substring(token.end()))
                .getBytes(StandardCharsets.UTF_8);
    }
}
