package dev.footwork.workbench.model.link;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.files.GameTrace;
import dev.footwork.files.Library;
import dev.footwork.files.NamedTake;
import dev.footwork.files.PresetFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.motor.settings.Destination;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.testing.Tuning;
import dev.footwork.workbench.Models;
import dev.footwork.workbench.ModelsFixture;
import dev.footwork.workbench.PretendGame;
import dev.footwork.workbench.model.Question;
import dev.footwork.workspace.SessionStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiveLinkTest extends ModelsFixture {
    @TempDir
    Path folder;

    private final List<Question> asked = new ArrayList<>();
    private final List<String> problems = new ArrayList<>();
    private PretendGame game;

    @BeforeEach
    void export() throws BadInputException {
        game = PretendGame.exported(presets.slot(Side.A).preset(), folder.resolve("game"));
        models.notices().askThrough(asked::add);
        models.notices().problemProperty().subscribe((old, problem) -> problems.add(problem));
    }

    private void link(Side side) {
        models.linking().link(side, game.folder());
        finishWork();
    }

    private void answer(String label) {
        asked.remove(0).answers().stream()
                .filter(answer -> answer.label().equals(label))
                .findFirst()
                .orElseThrow()
                .action()
                .run();
        finishWork();
    }

    private void setJump(double height) {
        presets.edit(List.of(Side.A), settings -> settings.with(JumpSettings.HEIGHT, height));
    }

    private void letFilesSettle() {
        for (int look = 0; look < 3; look++) {
            models.links().advance(1);
            models.reloads().advance(1);
            finishWork();
        }
    }

    private Optional<GameTrace> overlay() {
        return models.charts().gameProperty().getValue();
    }

    @Test
    void everyKindOfChangeReachesTheGameOnAWorkerAndKeepsItsTarget() {
        link(Side.A);
        setJump(2);
        setJump(3);
        assertThat(game.jumpHeight()).isEqualTo(1.2);
        finishWork();
        assertThat(game.jumpHeight()).isEqualTo(3);

        models.history().undo();
        finishWork();
        assertThat(game.jumpHeight()).isEqualTo(2);

        presets.swap();
        finishWork();
        assertThat(game.preset()).isEqualTo(Library.builtInPreset("crouch").aimedAt(Optional.of(Destination.GODOT)));
        assertThat(asked).isEmpty();
    }

    @Test
    void closingWritesTheLastValueAndNothingAfterIt() {
        link(Side.A);
        setJump(2);
        setJump(3);
        models.links().close();
        assertThat(game.jumpHeight()).isEqualTo(3);

        presets.revert(Side.A);
        finishWork();
        assertThat(game.jumpHeight()).isEqualTo(3);
    }

    @Test
    void unlinkingWritesTheLastValueAndNothingAfterIt() {
        link(Side.A);
        setJump(2);
        models.links().unlink(Side.A);
        setJump(3);
        finishWork();

        assertThat(game.jumpHeight()).isEqualTo(2);
        assertThat(models.links().folders().a()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"Take the game's, 1.2, 1.2, true", "Send A's, 2, 2, true", "Cancel, 2, 1.2, false"})
    void differentValuesAreAskedAbout(String label, double inSide, double inGame, boolean linked) {
        setJump(2);
        link(Side.A);
        assertThat(asked.get(0).text()).contains("jump.height is 1.2 in the game, and 2 in A.");
        assertThat(game.jumpHeight()).isEqualTo(1.2);
        answer(label);

        assertThat(presets.settings().a().get(JumpSettings.HEIGHT)).isEqualTo(inSide);
        assertThat(game.jumpHeight()).isEqualTo(inGame);
        assertThat(models.links().folders().a().isPresent()).isEqualTo(linked);
    }

    @Test
    void takingAnotherGamesValuesLeavesTheFirstGameAlone() throws BadInputException {
        link(Side.A);
        PretendGame other = PretendGame.exported(Library.builtInPreset("crouch"), folder.resolve("other"));
        models.linking().link(Side.A, other.folder());
        finishWork();
        answer("Take the game's");

        assertThat(presets.settings().a()).isEqualTo(other.preset().settings());
        assertThat(game.preset().settings())
                .isEqualTo(Library.builtInPreset("impulse").settings());
    }

    @Test
    void aFolderNeedsAnExportAndHoldsOneSide() {
        models.linking().link(Side.A, folder);
        finishWork();
        link(Side.A);
        models.linking().link(Side.B, game.folder().resolve("../game"));
        finishWork();

        assertThat(problems).hasSize(2);
        assertThat(problems.get(0)).contains("has no preset.json", "Export to an engine");
        assertThat(problems.get(1)).contains("A is linked to", "Unlink A, or export B");
        assertThat(models.links().folders()).isEqualTo(new Sides<>(Optional.of(game.folder()), Optional.empty()));
    }

    @Test
    void aFailureIsShownOnceAndTheValueArrivesWhenItCan() throws IOException {
        link(Side.A);
        Path away = Files.move(game.folder(), folder.resolve("away"));
        setJump(2);
        finishWork();
        models.notices().dismissProblem();
        setJump(3);
        letFilesSettle();
        assertThat(problems)
                .filteredOn(problem -> !problem.isEmpty())
                .singleElement()
                .asString()
                .contains("no such file");
        assertThat(models.links().statusProperty().get().a()).contains(new GameLinks.Status(game.folder(), true));

        Files.move(away, game.folder());
        letFilesSettle();
        assertThat(game.jumpHeight()).isEqualTo(3);
        assertThat(models.links().statusProperty().get().a()).contains(new GameLinks.Status(game.folder(), false));
    }

    @Test
    void aPresetOpenedFromTheGamesFileIsReloadedOnlyForAnotherProgram() throws BadInputException {
        presets.open(Side.A, game.folder().resolve("../game/preset.json"), game.preset());
        link(Side.A);
        setJump(2);
        finishWork();
        models.reloads().advance(1);
        finishWork();
        models.reloads().advance(1);
        setJump(3);
        letFilesSettle();
        assertThat(presets.isModified(Side.A)).isFalse();
        models.history().undo();
        letFilesSettle();
        assertThat(game.jumpHeight()).isEqualTo(2);

        PresetFile.write(game.presetFile(), game.preset().with(Tuning.of("jump.height=0.75")));
        letFilesSettle();
        assertThat(presets.settings().a()).isEqualTo(Tuning.of("jump.height=0.75"));
        assertThat(game.jumpHeight()).isEqualTo(0.75);
        assertThat(asked).isEmpty();
    }

    @Test
    void theSessionKeepsALink() throws BadInputException {
        link(Side.A);
        Models next = newModels();
        try (SessionStore store = SessionStore.claim(folder.resolve("home"))) {
            models.autosaveTo(store).advance(1);
            finishWork();
            next.autosaveTo(store).restore(Optional.empty(), true, Optional.empty());
        }
        finishWork();

        assertThat(next.links().folders()).isEqualTo(new Sides<>(Optional.of(game.folder()), Optional.empty()));
    }

    @Test
    void onlyANewRecordingIsPlayedAndItsSideLeads() throws BadInputException {
        game.record("running-jump", presets.settings().a());
        player.setLeader(Side.B);
        link(Side.A);
        letFilesSettle();
        assertThat(player.takes().own()).isEmpty();

        game.record("standing-jump", presets.settings().a().with(JumpSettings.HEIGHT, 1.5));
        letFilesSettle();
        assertThat(player.takeProperty().get().name()).isEqualTo("Played in Godot");
        assertThat(models.recordings().gapProperty().get().orElseThrow().side()).isEqualTo(Side.A);
        assertThat(models.recordings().gapProperty().get().orElseThrow().metres())
                .isGreaterThan(0.3);

        setJump(1.5);
        finishWork();
        assertThat(models.recordings().gapProperty().get().map(Gap::sentence))
                .contains("The game and A stay within 1 mm of each other.");
    }

    @Test
    void theGapIsTheWidestDistanceBetweenTheFeet() throws BadInputException, IOException {
        game.record("standing-jump", presets.settings().a());
        double end = Library.namedTake("standing-jump").take().duration();
        Files.writeString(game.traceFile(), "time,x,y,z\n0,0,0,0\n0.01,0.3,0,0.4\n" + end + ",0.1,0,0\n");
        models.recordings().open(game.traceFile(), Side.A, () -> {});
        finishWork();

        assertThat(models.recordings().gapProperty().get().map(Gap::sentence))
                .contains("The game and A are at most 50.0 cm apart, at 0.01 s.");
    }

    @Test
    void aTraceBelongsToItsTake() throws BadInputException {
        link(Side.A);
        game.record("standing-jump", presets.settings().a());
        letFilesSettle();
        GameTrace first = overlay().orElseThrow();
        game.record("running-jump", presets.settings().a());
        letFilesSettle();
        assertThat(player.takes().own())
                .extracting(NamedTake::name)
                .containsExactly("Played in Godot", "Played in Godot 2");

        player.review(Library.namedTake("turn-around"));
        assertThat(overlay()).isEmpty();
        player.review(player.takes().own().get(0));
        models.review().rename("Hop");
        assertThat(overlay()).containsSame(first);
        models.charts().ratesProperty().set(true);
        assertThat(overlay()).isEmpty();
        models.charts().ratesProperty().set(false);
        assertThat(overlay()).containsSame(first);
        pilot.takeOver();
        assertThat(overlay()).isEmpty();
    }

    @Test
    void aBadRecordingGetsOneMessageAndChangesNothing() throws BadInputException, IOException {
        link(Side.A);
        NamedTake shown = player.takeProperty().get();
        game.record("standing-jump", presets.settings().a());
        Files.writeString(game.traceFile(), "time,x,y,z\n0,0,0,0\n1,far,0,0\n");
        letFilesSettle();

        assertThat(problems).singleElement().asString().contains("play.csv, line 3", "not a number");
        assertThat(player.takeProperty().get()).isEqualTo(shown);
        assertThat(player.takes().own()).isEmpty();
    }
}
