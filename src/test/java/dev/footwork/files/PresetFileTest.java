package dev.footwork.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.level.Level;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Preset;
import dev.footwork.replay.Run;
import dev.footwork.replay.Take;
import dev.footwork.testing.Takes;
import dev.footwork.testing.Tuning;
import java.io.File;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PresetFileTest {
    private static final String CLEAN = "{\n\"format\": 1,\n\"name\": \"Möbius\",\n"
            + "\"jump\": { \"model\": \"crouch\", \"height\": 1.5, \"repeatable\": false }\n}";
    private static final Preset EXPECTED =
            new Preset("Möbius", "", Tuning.of("jump.model=crouch jump.height=1.5 jump.repeatable=false"));

    @TempDir
    Path folder;

    @Test
    void anyPresetComesBackAndGivesTheSameRunBitForBit() throws Exception {
        Random random = new Random(1);
        Path file = folder.resolve("dé jà vu.json");
        for (int i = 0; i < 40; i++) {
            Preset preset = new Preset("A \"name\"\n\\ é", "</script>", Tuning.extreme(random));
            PresetFile.write(file, preset);
            Preset read = PresetFile.read(file);
            assertThat(read).isEqualTo(preset);
            Take take = Takes.restless(random, 1);
            Level course = BuiltInLevel.COURSE.level();
            assertThat(Takes.bits(Run.play(read.settings(), course, take)))
                    .isEqualTo(Takes.bits(Run.play(preset.settings(), course, take)));
        }
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @Test
    void oneChangeIsOneLineOfADiff() {
        List<String> before = PresetFile.toJson(EXPECTED).lines().toList();
        List<String> after =
                new ArrayList<>(PresetFile.toJson(EXPECTED.with(Tuning.change(EXPECTED.settings(), "body.skin=2e-4")))
                        .lines()
                        .toList());
        int groups = FirstKeys.ALL.stream()
                .map(key -> key.split("\\.")[0])
                .collect(Collectors.toSet())
                .size();
        assertThat(after).hasSameSizeAs(before).hasSize(5 + 2 * groups + FirstKeys.ALL.size());
        after.removeAll(before);
        assertThat(after).containsExactly("    \"skin\": 0.0002,");
    }

    static Stream<byte[]> asPeopleSaveIt() {
        Stream<String> texts = Stream.of(
                "\uFEFF" + CLEAN,
                CLEAN.replace("\n", "\r\n"),
                "// mine\n" + CLEAN.replace("1.5", "/* m */ 1.5"),
                CLEAN.replace("false }", "false, },"),
                CLEAN.replace("jump", "JUMP").replace("model", "Model").replace("crouch", "Crouch"),
                CLEAN.replace("1.5", "\"1.5\""),
                CLEAN.replace("1.5", "\"1,5\""),
                CLEAN.replace("false", "\"FALSE\""));
        Stream<byte[]> encodings = Stream.of("UTF-16", "UTF-16LE", "x-UTF-16LE-BOM", "windows-1252")
                .map(name -> CLEAN.getBytes(Charset.forName(name)));
        return Stream.concat(texts.map(text -> text.getBytes(StandardCharsets.UTF_8)), encodings);
    }

    @ParameterizedTest
    @MethodSource
    void asPeopleSaveIt(byte[] bytes) throws Exception {
        assertThat(PresetFile.read(Files.write(folder.resolve("p.json"), bytes)))
                .isEqualTo(EXPECTED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "jump": { "hieght": 1 } }                | "jump.hieght" is not a known key. Did you mean "jump.height"?
            "walk": { "stiffness": 1 } }             | Did you mean "legs.stiffness"?
            "leg": {} }                              | Did you mean "legs"?
            "jump.height": 1 }                       | Settings are nested: "jump": { "height": ... }.
            "jump": { "height": 1, "Height": 2 } }   | "jump.Height" is given twice
            "gravity": { "acceleration": -9.81 } }   | it is a magnitude, with no sign. Write 9.81.
            "gravity": { "fallScale": 0 } }          | must be from 0.1 to 20
            "jump": { "airJumps": 1.5 } }            | a whole number
            "jump": { "model": "rocket" } }          | one of: impulse, crouch
            "jump": { "height": "1.2 m" } }          | not a number
            "jump": { "height": 1e999 } }            | not a number
            "jump": { "height": NaN } }              | not a number
            "legs": { "stiffness": "1,500" } }       | Write 1.500 or 1500.
            "jump": { "height": null } }             | leave the key out
            "jump": 3 }                              | jump must be an object
            "jump": { "height": 1,5 } }              | a decimal comma needs quotes
            "jump": { "hei                           | cut off
            "jump": { "height": 1 }                  | cut off
            "keys": [] }                             | a take, not a preset
            """)
    void aBadPresetGetsOneMessageWithThePlaceAndTheMend(String rest, String message) {
        assertThatThrownBy(() -> PresetFile.parse("p.json", "{ \"format\": 1,\n" + rest, "p"))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(rest.contains("keys") ? "p.json, line 1: " : "p.json, line 2: ")
                .hasMessageContaining(message)
                .hasMessageNotContaining("\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{\"format\": 2, \"x\": 1} | newer Footwork",
                "{} | has no \"format\"",
                "[] | must be an object",
                "'' | is empty",
                "{\"format\": 1} {} | more after"
            })
    void soDoesAFileThatIsNoPresetOfOurs(String text, String message) {
        assertThatThrownBy(() -> PresetFile.parse("p.json", text, "p"))
                .hasMessageContaining("p.json")
                .hasMessageContaining(message);
    }

    @Test
    void aDamagedFileIsReadOrRefusedButNeverCrashes() {
        Random random = new Random(3);
        byte[] whole = PresetFile.toJson(EXPECTED).getBytes(StandardCharsets.UTF_8);
        int refused = 0;
        for (int i = 0; i < 2000; i++) {
            byte[] damaged = Arrays.copyOf(whole, i % 4 == 0 ? 1 + random.nextInt(whole.length) : whole.length);
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            try {
                PresetFile.parse("p.json", TextFiles.decode(damaged), "p");
            } catch (BadInputException e) {
                assertThat(e).hasMessageStartingWith("p.json");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(1000);
    }

    @Test
    void aFailedWriteSaysWhy() {
        assertThatThrownBy(() -> PresetFile.write(folder.resolve("no/p.json"), EXPECTED))
                .hasMessageContaining("no such file or folder");
        assertThatThrownBy(() -> PresetFile.write(folder, EXPECTED)).hasMessageContaining("not an ordinary file");
    }

    @Test
    void theBuiltInPresetsAreTheFilesInTheirFolder() throws Exception {
        assertThat(new File("presets").list())
                .containsExactlyInAnyOrderElementsOf(
                        Library.PRESETS.stream().map(name -> name + ".json").toList());
        for (String name : Library.PRESETS) {
            assertThat(Library.preset(name)).isEqualTo(Library.preset("presets/" + name + ".json"));
        }
    }
}
