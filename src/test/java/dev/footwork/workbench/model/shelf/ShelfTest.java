package dev.footwork.workbench.model.shelf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.files.LevelSource;
import dev.footwork.files.text.BadInputException;
import dev.footwork.input.DrivingKey;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.replay.Side;
import dev.footwork.workbench.Models;
import dev.footwork.workbench.ModelsFixture;
import dev.footwork.workspace.SessionStore;
import dev.footwork.workspace.WorkspaceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShelfTest extends ModelsFixture {
    private static final Path SAMPLE = Path.of("src/test/resources/dev/footwork/files/workspace-format-1-shelf.json");

    /** A chord between two ticks at 60 Hz lies up to g dt² / 8 = 0.7 mm under the arc. */
    private static final double CHORD_METRES = 0.001;

    private final Shelf shelf = models.shelf();

    @TempDir
    Path folder;

    private void raise(double height) {
        presets.edit(List.of(Side.A), settings -> settings.with(JumpSettings.HEIGHT, height));
    }

    private void keep(double... heights) {
        for (double height : heights) {
            raise(height);
            shelf.keep(Side.A);
        }
    }

    private double height(Side side) {
        return presets.settings().get(side).get(JumpSettings.HEIGHT);
    }

    private List<Double> kept() {
        return shelf.variations().stream()
                .map(variation -> variation.settings().get(JumpSettings.HEIGHT))
                .toList();
    }

    @Test
    void keepsEachVariationOnceUnderANameOfItsOwn() {
        keep(1.2, 2, 3, 2);
        assertThat(shelf.variations()).extracting(Preset::name).containsExactly("Impulse", "Impulse 2", "Impulse 3");
        assertThat(models.notices().newsProperty().get()).isEqualTo("A is on the shelf already, as Impulse 2.");
    }

    @Test
    void flipsRoundTheShelfAndKeepsTheEditsThatItWouldReplace() {
        keep(2, 3);
        raise(4);
        shelf.flip(Side.A);
        assertThat(height(Side.A)).isEqualTo(2);
        assertThat(kept()).containsExactly(2.0, 3.0, 4.0);
        models.history().undo();
        assertThat(height(Side.A)).isEqualTo(4);
        assertThat(kept()).containsExactly(2.0, 3.0);
        for (double expected : new double[] {2, 3, 2}) {
            shelf.flip(Side.B);
            assertThat(height(Side.B)).isEqualTo(expected);
        }
    }

    @Test
    void aFlipInPlayLeavesTheCharacterWhereItIs() {
        keep(2, 3);
        pilot.press(DrivingKey.Direction.FORWARD);
        play(1);
        Vector3d before = player.leaderNow().feet();
        shelf.flip(Side.A);
        assertThat(player.isLive()).isTrue();
        assertThat(player.leaderNow().feet()).isEqualTo(before);
        play(1);
        assertThat(player.leaderNow().feet().distance(before)).isCloseTo(5, within(CHORD_METRES));
    }

    @Test
    void aDragOfTheBlendIsOneStepAndASideKeepsItsFile() throws BadInputException {
        keep(2, 4);
        presets.save(Side.A, folder.resolve("hero.json"));
        Blender blender = new Blender(shelf, presets, models.notices());
        models.history().beginGesture();
        IntStream.of(10, 20, 25).forEach(blender::slideTo);
        models.history().endGesture();
        assertThat(height(Side.A)).isEqualTo(2.5);
        assertThat(presets.slot(Side.A).file()).contains(folder.resolve("hero.json"));
        assertThat(kept()).containsExactly(2.0, 4.0);
        models.history().undo();
        assertThat(height(Side.A)).isEqualTo(4);
        assertThat(blender.percentProperty().get()).isEqualTo(50);
    }

    @Test
    void aBlendGoesToTheSideThatWasKeptLast() {
        shelf.keep(Side.A);
        shelf.keep(Side.B);
        Settings reference = presets.settings().a();
        new Blender(shelf, presets, models.notices()).slideTo(80);
        assertThat(presets.settings().a()).isEqualTo(reference);
        assertThat(presets.slot(Side.B).preset().name()).isEqualTo("Blend 80 %");
    }

    @Test
    void theSliderTakesUpABlendThatASideAlreadyHas() {
        keep(2, 4);
        Settings reference = presets.settings().a();
        presets.edit(List.of(Side.B), any -> reference.with(JumpSettings.HEIGHT, 2.5));
        Blender blender = new Blender(shelf, presets, models.notices());
        assertThat(blender.sideProperty().get()).isEqualTo(Side.B);
        assertThat(blender.percentProperty().get()).isEqualTo(25);
        blender.slideTo(70);
        assertThat(height(Side.B)).isEqualTo(3.4);
        assertThat(presets.settings().a()).isEqualTo(reference);
        assertThat(kept()).containsExactly(2.0, 4.0);
    }

    @Test
    void renamingAndRemovingCanBeUndoneAndTheBlendFollows() {
        keep(2, 3);
        Blender blender = new Blender(shelf, presets, models.notices());
        shelf.flip(Side.B);
        shelf.rename(shelf.variations().get(0), " Floaty ");
        assertThat(presets.slot(Side.B).preset().name()).isEqualTo("Floaty");
        assertThat(blender.blendProperty().get().orElseThrow().from().name()).isEqualTo("Floaty");
        shelf.remove(shelf.variations().get(0));
        assertThat(blender.blendProperty().get()).isEmpty();
        models.history().undo();
        assertThat(shelf.variations()).extracting(Preset::name).containsExactly("Floaty", "Impulse 3");
        models.history().undo();
        assertThat(shelf.variations()).extracting(Preset::name).containsExactly("Impulse 2", "Impulse 3");
    }

    /** Under a gravity of 20 m/s², a jump of 2.5 m leaves at 10 m/s and lasts 1 s. */
    @Test
    void curvesComeFromAWorkerOnOneScale() {
        keep(1, 2.5);
        JumpCurves curves = new JumpCurves(models.threads());
        curves.request(shelf.variations());
        assertThat(curves.familyProperty().get().curves()).isEmpty();
        finishWork();
        JumpCurves.Family family = curves.familyProperty().get();
        JumpCurve high = family.find(shelf.variations().get(1)).orElseThrow();
        for (int step = 0; step < high.heights().size(); step++) {
            double time = high.time(step);
            assertThat(high.heights().get(step))
                    .isCloseTo(Math.max(0, 10 * time - 10 * time * time), within(CHORD_METRES));
        }
        assertThat(family.metres().max()).isCloseTo(2.5, within(CHORD_METRES));
        assertThat(family.seconds()).isEqualTo(high.seconds());
    }

    @Test
    void aWorkspaceAddsItsShelfAndNamesNoneWhenItIsEmpty() throws BadInputException, IOException {
        Path file = folder.resolve("work.json");
        WorkspaceFile.write(file, models.snapshots().capture());
        assertThat(Files.readString(file)).doesNotContain("shelf");
        keep(2);
        models.snapshots().restore(WorkspaceFile.read(SAMPLE));
        assertThat(kept()).containsExactly(2.0, 0.8, 2.5);
        WorkspaceFile.write(file, models.snapshots().capture());
        assertThat(WorkspaceFile.read(file).shelf()).isEqualTo(shelf.variations());
    }

    @Test
    void spacesAroundABuiltInLevelsNameDoNotMakeItAFile() throws IOException, BadInputException {
        Path file = Files.writeString(
                folder.resolve("spaced.json"), Files.readString(SAMPLE).replace("\"flat\"", "\" flat \""));
        assertThat(WorkspaceFile.read(file).level()).isEqualTo(new LevelSource.BuiltIn(BuiltInLevel.FLAT));
    }

    @Test
    void aMistypedLevelIsNamedWithTheBuiltInOnes() throws IOException {
        Path file = Files.writeString(
                folder.resolve("slip.json"), Files.readString(SAMPLE).replace("flat", "flat."));
        assertThatThrownBy(() -> WorkspaceFile.read(file)).hasMessageContainingAll("line 3", "flat.", "course");
    }

    @Test
    void aBadVariationIsNamedWithItsLineAndItsMend() throws IOException {
        Path file = Files.writeString(
                folder.resolve("bad.json"), Files.readString(SAMPLE).replace("2.5", "-2.5"));
        assertThatThrownBy(() -> WorkspaceFile.read(file)).hasMessageContainingAll("line 7", "Write 2.5.");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theShelfSurvivesACrashHoweverTheWindowIsNextStarted(boolean resumes) throws BadInputException {
        keep(2, 3);
        Models next = newModels();
        try (SessionStore store = SessionStore.claim(folder)) {
            models.autosaveTo(store).advance(1);
            finishWork();
            next.autosaveTo(store).restore(Optional.empty(), resumes, Optional.empty());
        }
        assertThat(next.shelf().variations()).hasSize(2).isEqualTo(shelf.variations());
    }
}
