package dev.footwork.cli;

import static dev.footwork.cli.Outcome.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.files.Library;
import dev.footwork.files.PresetFile;
import dev.footwork.files.mesh.MeshImport;
import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;
import dev.footwork.level.Level;
import dev.footwork.testing.Tuning;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabCommandsTest {
    @TempDir
    Path folder;

    private Path checks(String body) throws IOException {
        return Files.writeString(
                folder.resolve("checks.json"), "{ format: 1, preset: 'impulse', level: 'course', " + body + " }");
    }

    @Test
    void solveWritesThePresetOnlyIfItMeetsTheTargets() throws BadInputException {
        Path file = folder.resolve("out.json");
        Outcome missed = run("solve", "impulse", "--want", "takeoffDelay=0.2", "--out", file);
        assertThat(missed.status()).isEqualTo(1);
        assertThat(missed.err()).contains("missed, the nearest is 0.000 s", "Choose the crouch jump");
        assertThat(file).doesNotExist();
        assertThat(run("solve", "impulse", "--want", "apex=2", "--out", file).status())
                .isZero();
        // The air time stays if gravity grows as the height does: 20 x 2 / 1.2.
        assertThat(PresetFile.read(file).settings()).isEqualTo(Tuning.of("jump.height=2 gravity.acceleration=33.3"));
    }

    /** The air time of a parabola is 2 sqrt(2 h / g). */
    @Test
    void aSweepIsTheSameOnAnyNumberOfThreads() {
        String grid =
                "sweep impulse --vary jump.height=1:4:2 --vary gravity.acceleration=2:8:2 --metric airTime --threads ";
        assertThat(run((grid + 1).split(" ")).out())
                .isEqualTo("""
                jump.height,gravity.acceleration,airTime,health
                1,2,2.000000,sound
                4,2,4.000000,sound
                1,8,1.000000,sound
                4,8,2.000000,sound
                """)
                .isEqualTo(run((grid + 7).split(" ")).out());
    }

    /** At 60 Hz, k dt^2 + 2 c dt passes 4 at a stiffness of 12,960. */
    @Test
    void aSweepMarksWhereItIsUnstableOrNeverLifts() throws IOException {
        assertThat(run("sweep", "mobius-walker", "--vary", "legs.stiffness=12900:13000:2", "--metric", "apex")
                        .out())
                .matches("(?s).*12900,[^\\n]*,sound\\n13000,[^\\n]*,unstable\\n");
        Path picture = folder.resolve("map.svg");
        run(
                "sweep",
                "crouch",
                "--vary",
                "jump.pushOffDamping=0:22:3",
                "--vary",
                "legs.stiffness=150:250:3",
                "--out",
                picture);
        assertThat(Files.readString(picture))
                .contains("Never lifts off", "Jump: Push-off damping, 1/s")
                .doesNotContain("Unstable");
    }

    @Test
    void theSheetsThreeFilesAgreeAndKeepANameAsText() throws IOException, BadInputException {
        Path preset = Files.writeString(folder.resolve("p.json"), "{ format: 1, name: '=<b>x\\nv 0 99 0' }");
        Path out = folder.resolve("new/sheet");
        assertThat(run("sheet", preset, "--out", out).status()).isZero();
        // The body is 1.8 x 0.6 m with a skin of 0.02 m, and the ledge is 1.2 + 0.32 (1 - cos 45) m.
        assertThat(Files.readString(out.resolve("sheet.csv")))
                .contains(
                        "ledge,,1.29,1.29,1.43,metres,\"'=<b>x v 0 99 0\"",
                        "door,,0.96,0.64,0.57,",
                        "headroom,,2.03,1.84,1.65,");
        Document page = Jsoup.parse(out.resolve("sheet.html").toFile());
        assertThat(page.select("h1").text()).isEqualTo("Sizes for =<b>x v 0 99 0");
        assertThat(page.select(".sizes").text()).contains("≤ 1.29 m 1.29 m ≥ 1.43 m");
        assertThat(page.select("img")).hasSize(1);
        assertThat(Files.readString(out.resolve("sheet.obj"))).contains("o ledge_safe_1.29m\n");
        Level blocks = Library.level(out.resolve("sheet.obj").toString(), MeshImport.AS_IT_IS)
                .load(Progress.UNWATCHED)
                .level();
        assertThat(blocks.geometry().extent().greatest().y()).isCloseTo(1.1 * (1.84 + 1.2) + 0.25, within(0.011));
    }

    @Test
    void theFrozenChecksHoldAndSayWhatATweakBreaks() throws URISyntaxException {
        Path file = Path.of(Library.class.getResource("checks-format-1.json").toURI());
        Outcome sound = run("check", file);
        assertThat(sound.out()).endsWith("All 8 checks hold.\n");
        assertThat(sound.status()).isZero();
        Outcome stronger = run("check", file, "--set", "jump.height=2.6");
        assertThat(stronger.status()).isEqualTo(1);
        assertThat(stronger.out())
                .contains(
                        "BROKEN High wall, at 30 Hz: must fail; walking: makes it",
                        "BROKEN Apex, at 120 Hz: must be ≥ 1.1 m and ≤ 1.3 m; it is 2.600 m.");
        assertThat(run("check", file, "--set", "walk.speed=2").out())
                .contains(
                        "BROKEN First gap, at 30 Hz: must be made with 200 ms",
                        "BROKEN Walk, at 30 Hz: must end between");
    }

    /** The reference apex of this preset is 1.605 m at 30 Hz and 1.419 m at 60. */
    @Test
    void aCheckRunsAtEachTickRate() throws IOException {
        Outcome outcome = run(
                "check",
                checks("tickRates: [30, 60], checks: [{ metric: 'apex', max: 1.5 }]"),
                "--preset",
                "classic-fps");
        assertThat(outcome.out())
                .contains(
                        "BROKEN Apex, at 30 Hz: must be ≤ 1.5 m; it is 1.605 m.",
                        "ok     Apex, at 60 Hz",
                        "1 of 2 checks broke.");
    }

    @Test
    void aBarrierThatCannotBeTriedDoesNotHold() throws IOException {
        Outcome outcome =
                run("check", checks("checks: [{ probe: { from: [0, 0, 0], to: [0, 50, -4] }, fails: true }]"));
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).contains("no footing");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            checks: []                                      | checks is empty
            checks: [{ metric: 'apx', min: 1 }]             | Did you mean "apex"?
            checks: [{ metrik: 'apex', min: 1 }]            | Did you mean "metric"?
            checks: [{ metric: 'apex' }]                    | has no limit
            checks: [{ metric: 'apex', min: 2, max: 1 }]    | Swap them
            checks: [{ take: 'gone.json', endsIn: {} }]     | neither a file from this folder
            checks: [{ probe: { from: [0, 0, 0] } }]        | has no "to"
            tickRates: [5], checks: [{ metric: 'apex' }]    | must be from 10 to 1000
            """)
    void aBadCheckIsBadInput(String body, String message) throws IOException {
        Outcome outcome = run("check", checks(body));
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("checks.json, line 1", message).hasLineCount(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve impulse                                           | Nothing is wanted
            solve impulse --want apex                               | asks for nothing
            solve impulse --want apex=2 --vary jump.model           | is not a number
            sweep impulse --vary jump.height=1:2                    | KEY=FROM:TO:COUNT
            sweep impulse --vary jump.heigth=1:2:3                  | Did you mean "jump.height"?
            sweep impulse --vary jump.height=1:2:2.5                | whole number
            sweep impulse --vary jump.height=1:2:3 --out x.gif      | .csv, .png or .svg
            sweep impulse --vary jump.height=1:2:999 --vary walk.speed=1:2:999 | over 100000 points
            measure impulse --window 200                            | must be from 0 to 1
            """)
    void aBadOptionGetsOneMessage(String line, String message) {
        Outcome outcome = run(line.split(" "));
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains(message).hasLineCount(1);
    }
}
