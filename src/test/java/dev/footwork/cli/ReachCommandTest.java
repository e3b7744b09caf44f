package dev.footwork.cli;

import static dev.footwork.cli.Outcome.run;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.footwork.files.PresetFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.motor.settings.groups.JumpSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A floor of 48 m², and behind it a ledge of 36 m² that is 1 m high. */
class ReachCommandTest {
    private static final String TOP = "0,1,-7";

    @TempDir
    Path folder;

    private Path level;

    @BeforeEach
    void writeTheLevel() throws IOException {
        level = Files.writeString(folder.resolve("ledge.json"), """
                { "format": 1, "name": "<b>Ledge</b>", "spawn": { "position": [0, 0, 0] }, "solids": [
                  { "shape": "box", "size": [6, 1, 8.5], "position": [0, -0.5, -0.25] },
                  { "shape": "box", "size": [6, 2, 6], "position": [0, 0, -7.5] } ] }""");
    }

    @Test
    void aTargetsTakeEndsThereWhenItIsRun() throws IOException {
        Outcome found = run("reach", "crouch", "--level", level, "--to", TOP, "--spawn", "1,0,2", "--json");
        JsonNode json = new ObjectMapper().readTree(found.out());
        assertThat(found.status()).isZero();
        assertThat(Stream.of("walkable", "reached", "traps")
                        .map(key -> json.get(key).asDouble()))
                .containsExactly(84.0, 84.0, 0.0);
        Path take = Files.writeString(
                folder.resolve("way.json"), json.at("/targets/0/take").toString());
        List<String> rows = run("run", "crouch", "--level", level, "--take", take)
                .out()
                .lines()
                .toList();
        double[] end = Stream.of(rows.get(rows.size() - 1).split(","))
                .skip(1)
                .limit(3)
                .mapToDouble(Double::parseDouble)
                .toArray();
        assertThat(new Vector3d(end).distance(0, 1, -7)).isLessThan(0.5);
    }

    @Test
    void aLowerJumpLosesTheLedgeAndTheReportSaysSo() throws IOException {
        Path low = Files.writeString(folder.resolve("low.json"), "{ format: 1, jump: { height: 0.6 } }");
        Path page = folder.resolve("reach.html");
        Outcome found =
                run("reach", low, "--against", "impulse", "--level", level, "--to", TOP, "--json", "--out", page);
        JsonNode json = new ObjectMapper().readTree(found.out());
        assertThat(found.status()).isEqualTo(1);
        assertThat(json.at("/targets/0/reached").asBoolean(true)).isFalse();
        assertThat(json.get("lost"))
                .singleElement()
                .satisfies(place -> assertThat(place.get("area").asDouble()).isEqualTo(36));
        assertThat(json.get("gained")).isEmpty();
        Document report = Jsoup.parse(page.toFile());
        assertThat(report.select("h1").text()).endsWith("in <b>Ledge</b>");
        assertThat(report.text()).contains("Lost: only Impulse gets there", "36.0 m²", "no way was found");
    }

    @Test
    void checksRequireAPlaceToBeReachedOrNot() throws IOException {
        Path checks = Files.writeString(folder.resolve("checks.json"), """
                { "format": 1, "preset": "impulse", "level": "ledge.json", "checks": [
                  { "name": "Ledge", "reach": [0, 1, -7] },
                  { "name": "Sky", "reach": [0, 9, 0], "fails": true } ] }""");
        assertThat(run("check", checks).out()).contains("All 2 checks hold.");
        Outcome broken = run("check", checks, "--set", "jump.height=0.6");
        assertThat(broken.status()).isEqualTo(1);
        assertThat(broken.out()).contains("BROKEN Ledge, at 60 Hz: must be reached; no way was found.");
    }

    /** With the same gravity, half a second in the air is 0.625 m high. So the gravity has to give way instead. */
    @Test
    void aSolveKeepsAPlaceInReach() throws BadInputException {
        Path file = folder.resolve("solved.json");
        Outcome kept = run(
                "solve",
                "impulse",
                "--want",
                "airTime=0.5",
                "--vary",
                "jump.height",
                "--vary",
                "gravity.acceleration",
                "--keep",
                TOP,
                "--level",
                level,
                "--out",
                file);
        assertThat(kept.status()).as(kept.err()).isZero();
        assertThat(PresetFile.read(file).settings().get(JumpSettings.HEIGHT)).isGreaterThan(0.9);
    }

    @Test
    void aSolveThatLosesThePlaceIsNotMet() throws IOException {
        Path strider = Files.writeString(
                folder.resolve("strider.json"), "{ format: 1, jump: { height: 0.1 }, body: { stepHeight: 1.1 } }");
        Outcome lost = run("solve", strider, "--want", "maxStep=0.5", "--keep", TOP, "--level", level);
        assertThat(lost.status()).isEqualTo(1);
        assertThat(lost.err()).contains("0, 1, -7: no way was found");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            reach impulse --level flat                 | over 150000 m² of ground
            reach impulse --level course --to 1,2      | --to is "1,2". Give it three numbers
            reach impulse --level course --out map.pdf | End the name in .html, .png or .svg
            solve impulse --want apex=1 --keep 0,0,0   | Add --level
            """)
    void badInputGetsOneMessage(String line, String message) {
        Outcome refused = run((Object[]) line.split(" "));
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains(message).hasLineCount(1);
    }
}
