package dev.footwork.cli;

import static dev.footwork.cli.Outcome.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.files.PresetFile;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareTest {
    private static final String HOSTILE = "=1+1,\"</title><script>alert(1)</script>${nameB}";

    @TempDir
    Path folder;

    @Test
    void aNameStaysTextInThePageAndInThePicture() throws Exception {
        Document page = Jsoup.parse(compare("report.html"));
        assertThat(page.select("script, link, [src^=http]")).isEmpty();
        assertThat(page.title()).contains(HOSTILE);
        assertThat(page.select("tr.differs").text()).contains("jump.model");
        assertThat(page.select("img[src^=data:image/svg]")).hasSize(2);

        assertThat(Jsoup.parse(compare("charts.svg"), Parser.xmlParser()).select("script"))
                .isEmpty();
    }

    @Test
    void theCsvHoldsWhatRunPrintsAndItsNamesAreNoFormulas() throws Exception {
        List<String> rows = compare("traces.csv").lines().toList();

        assertThat(rows.get(1)).startsWith("A,\"'=1+1,\"\"</title>");
        assertThat(rows.stream()
                        .filter(row -> row.startsWith("B,"))
                        .map(row -> row.substring("B,\"Crouch\",".length())))
                .containsExactlyElementsOf(run("run", "crouch", "--take", "running-jump", "--level", "course")
                        .out()
                        .lines()
                        .skip(1)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "standing-jump, 1.2, 0",
        "tap-and-hold, 1.2, 0",
        "running-jump, 1.2, 0",
        "start-and-stop, 0, 0",
        "turn-around, 0, 0",
        "stairs, 1.8, 0",
        "drop, 0, -4",
        "mobius-lap, 0, 0"
    })
    void aBuiltInTakeRisesAndEndsAsItsNameSays(String take, double highest, double last) {
        List<Double> heights = run("run", "impulse", "--take", take)
                .out()
                .lines()
                .skip(1)
                .map(row -> Double.valueOf(row.split(",")[4]))
                .toList();

        assertThat(Collections.max(heights)).isCloseTo(highest, within(0.03));
        assertThat(heights.get(heights.size() - 1)).isCloseTo(last, within(0.03));
    }

    private String compare(String name) throws Exception {
        Path preset = folder.resolve("a.json");
        PresetFile.write(preset, new Preset(HOSTILE, HOSTILE, Settings.DEFAULTS));
        assertThat(run(
                                "compare",
                                preset,
                                "crouch",
                                "--take",
                                "running-jump",
                                "--level",
                                "course",
                                "--out",
                                folder.resolve(name))
                        .status())
                .isZero();
        return Files.readString(folder.resolve(name));
    }
}
