package dev.footwork.workbench.model.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.files.LevelSource;
import dev.footwork.files.Library;
import dev.footwork.files.NamedTake;
import dev.footwork.files.PresetFile;
import dev.footwork.files.mesh.MeshImport;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.input.DrivingKey;
import dev.footwork.lab.Probe;
import dev.footwork.lab.solve.Target;
import dev.footwork.lab.trial.Pace;
import dev.footwork.level.Spawn;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Destination;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.Button;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.testing.Tuning;
import dev.footwork.workbench.Models;
import dev.footwork.workbench.model.Question;
import dev.footwork.workbench.model.presets.Slot;
import dev.footwork.workspace.EditScope;
import dev.footwork.workspace.Habits;
import dev.footwork.workspace.Layout;
import dev.footwork.workspace.SessionFile;
import dev.footwork.workspace.WorkspaceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing is lost: to a crash, to another program, or to a slip of the hand. */
class SafetyTest extends RestartFixture {
    private final List<Question> asked = new ArrayList<>();

    private void letFilesSettle() {
        for (int look = 0; look < 3; look++) {
            models.reloads().advance(1);
            finishWork();
        }
    }

    @Test
    void editsComeBackAfterACrashAndStillCountAsUnsaved() throws BadInputException {
        presets.save(Side.A, folder.resolve("hero.json"));
        raiseTheJump(2);
        player.review(Library.namedTake("stairs"));
        finishWork();
        models.display().layout().set(Layout.GHOST);
        models.preferences().lightThemeProperty().set(true);
        models.preferences().sharesProperty().set(new Habits.Shares(0.3, 0.5, 0.2));
        Models next = crashAndStart(true);
        assertThat(next.sessions().capture()).isEqualTo(models.sessions().capture());
        assertThat(next.presets().editedProperty().get()).isEqualTo(new Sides<>(true, false));
        assertThat(next.levels().source()).isEqualTo(new LevelSource.BuiltIn(BuiltInLevel.COURSE));
    }

    @Test
    void startingOnOtherPresetsSetsUnsavedEditsAside() throws BadInputException {
        raiseTheJump(2);
        Models next = crashAndStart(false);
        assertThat(next.presets().settings().a()).isEqualTo(Settings.DEFAULTS);
        assertThat(WorkspaceFile.read(Path.of(
                                next.preferences().recentProperty().get().get(0)))
                        .presets()
                        .a()
                        .settings())
                .isEqualTo(Tuning.of("jump.height=2"));
    }

    @Test
    void aLevelThatHasGoneDoesNotTakeThePresetsWithIt() throws IOException, BadInputException {
        Path level = Files.writeString(folder.resolve("yard.obj"), "v 0 0 0\nv 9 0 0\nv 0 0 -9\nf 1 2 3\n");
        models.levels().open(new LevelSource.FromFile(level, MeshImport.AS_IT_IS));
        finishWork();
        raiseTheJump(2);
        Files.delete(level);
        Models next = crashAndStart(true);
        assertThat(next.presets().settings().a()).isEqualTo(Tuning.of("jump.height=2"));
        assertThat(next.notices().problemProperty().get()).contains("yard.obj", "Open recent");
    }

    @Test
    void theFrozenSessionOpensWhole() throws IOException, BadInputException {
        Files.writeString(folder.resolve("window-1.json"), TextFiles.resource(Library.class, "session-format-1.json"));
        Models next = start(true);
        assertThat(next.presets().slot(Side.A).preset())
                .isEqualTo(new Preset("Hero", "", Tuning.of("jump.height=2"), Optional.of(Destination.PREFAB)));
        assertThat(next.presets().slot(Side.A).prefab()).contains("Hero.prefab");
        assertThat(next.presets().slot(Side.B).file()).contains(Path.of("hero.json"));
        assertThat(next.probes().all()).extracting(Probe::name).containsExactly("First gap");
        assertThat(next.probes().byLevel().get(new LevelSource.BuiltIn(BuiltInLevel.FLAT)))
                .extracting(Probe::name)
                .containsExactly("Stride");
        assertThat(next.solving().pinsProperty().get().stream()
                        .flatMap(List::stream)
                        .map(pin -> pin.gauge().label() + " " + pin.wish()))
                .containsExactly("Safe gap ≥ 3 m", "First gap, sprinting ≥ 100 ms");
        assertThat(next.measurements().window().seconds()).isEqualTo(0.15);
        assertThat(next.preferences().capture())
                .isEqualTo(new Habits(
                        true,
                        EditScope.B,
                        Optional.of(new Habits.Frame(10, 20, 1300, 700, false)),
                        Habits.Shares.FIRST,
                        List.of("hero.json"),
                        Map.of(DrivingKey.of(Button.JUMP), "Up")));
    }

    @Test
    void aFileEditedElsewhereReloadsAndAsksIfBothChanged() throws IOException, BadInputException {
        models.notices().askThrough(asked::add);
        Path file = folder.resolve("hero.json");
        presets.save(Side.A, file);
        Files.writeString(file, "{ format: 1, jump: { height: 3 } }");
        letFilesSettle();
        assertThat(presets.settings().a()).isEqualTo(Tuning.of("jump.height=3"));
        assertThat(asked).isEmpty();

        Files.writeString(file, "{ format: 1, jump: { hei");
        letFilesSettle();
        assertThat(models.notices().problemProperty().get()).contains("cut off", "A stays as it is");

        raiseTheJump(2);
        Files.writeString(file, "{ format: 1, jump: { height: 4.5 } }");
        letFilesSettle();
        assertThat(presets.settings().a()).isEqualTo(Tuning.of("jump.height=2"));
        assertThat(asked).hasSize(1);
        asked.get(0).answers().get(0).action().run();
        assertThat(presets.settings().a()).isEqualTo(Tuning.of("jump.height=4.5"));
        models.history().undo();
        assertThat(presets.settings().a()).isEqualTo(Tuning.of("jump.height=2"));
        assertThat(presets.isModified(Side.A)).isTrue();
    }

    @Test
    void takesSpawnsAndTargetsAreUndoneAndRedoneToo() {
        models.review().rename("Mine");
        models.review().delete();
        models.levels().moveSpawn(new Spawn(new Vector3d(3, 0, 0), 0));
        presets.aim(BOTH, Optional.of(Destination.UNREAL));
        IntStream.range(0, 3).forEach(step -> models.history().undo());
        assertThat(presets.slot(Side.B).preset().target()).isEmpty();
        assertThat(models.levels().level().spawn().position().x()).isZero();
        assertThat(player.takes().own()).extracting(NamedTake::name).containsExactly("Mine");
        models.history().undo();
        assertThat(player.takeProperty().get().name()).isEqualTo("Jump demo");
        IntStream.range(0, 3).forEach(step -> models.history().redo());
        assertThat(player.takes().own()).isEmpty();
        assertThat(models.levels().level().spawn().position().x()).isEqualTo(3);
    }

    @Test
    void undoNeverSendsASaveBackToTheOldFile() throws BadInputException {
        presets.load(Side.B, Slot.of(Library.builtInPreset("impulse")));
        presets.save(Side.A, folder.resolve("old.json"));
        raiseTheJump(2);
        models.solving().swapSides();
        presets.save(Side.B, folder.resolve("new.json"));
        models.history().undo();
        models.history().undo();
        assertThat(presets.slotsProperty().get().map(Slot::file))
                .isEqualTo(new Sides<>(Optional.of(folder.resolve("new.json")), Optional.empty()));
        assertThat(presets.slot(Side.A).preset().name()).isEqualTo("new");
        assertThat(presets.settings().a()).isEqualTo(Settings.DEFAULTS);
        assertThat(presets.isModified(Side.A)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void namedTakesAndEveryLevelsScaleProbesAndPinsComeBack(boolean resumes) throws IOException, BadInputException {
        Path mesh = Files.writeString(folder.resolve("yard.obj"), "v 0 0 0\nv 9 0 0\nv 0 0 -9\nf 1 2 3\n");
        LevelSource doubled = new LevelSource.FromFile(mesh, new MeshImport(2, false));
        models.levels().open(doubled);
        finishWork();
        Probe probe = new Probe("Moat", new Spawn(new Vector3d(1, 0, -1), 0), new Spawn(new Vector3d(3, 0, -1), 0));
        models.probes().setAll(List.of(probe));
        models.solving().want(Side.A, models.solving().gauge(probe, Pace.WALK), "10");
        models.levels().open(new LevelSource.BuiltIn(BuiltInLevel.COURSE));
        finishWork();
        models.review().rename("Mine");

        Models next = crashAndStart(resumes);
        next.levels().open(mesh, () -> {});
        finishWork();
        assertThat(next.levels().source()).isEqualTo(doubled);
        assertThat(next.probes().all()).containsExactly(probe);
        assertThat(next.solving().pins(Side.A)).extracting(Target::wish).containsExactly("≥ 10 ms");
        assertThat(next.player().takes().own()).extracting(NamedTake::name).containsExactly("Mine");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eachLevelRemembersItsMovedSpawn(boolean resumes) throws BadInputException {
        Spawn onFlat = new Spawn(new Vector3d(3, 0, 0), 90);
        Spawn onCourse = new Spawn(new Vector3d(1, 0, 2), 0);
        models.levels().moveSpawn(onFlat);
        assertThat(spawnOf(BuiltInLevel.COURSE, models))
                .isEqualTo(BuiltInLevel.COURSE.level().spawn());
        models.levels().moveSpawn(onCourse);
        assertThat(spawnOf(BuiltInLevel.FLAT, models)).isEqualTo(onFlat);

        Models next = crashAndStart(resumes);
        assertThat(next.levels().level().spawn()).isEqualTo(onFlat);
        assertThat(spawnOf(BuiltInLevel.COURSE, next)).isEqualTo(onCourse);

        models.history().undo();
        assertThat(spawnOf(BuiltInLevel.COURSE, models))
                .isEqualTo(BuiltInLevel.COURSE.level().spawn());
    }

    private Spawn spawnOf(BuiltInLevel level, Models window) {
        window.levels().open(new LevelSource.BuiltIn(level));
        finishWork();
        return window.levels().level().spawn();
    }

    @Test
    void aPresetsSchemaIsSavedAgainEvenAfterACrash() throws IOException, BadInputException {
        Path file = Files.writeString(folder.resolve("hero.json"), "{ '$schema': '../preset.schema.json', format: 1 }");
        presets.open(Side.A, file, PresetFile.read(file));
        raiseTheJump(2);
        crashAndStart(true).presets().save(Side.A, file);
        assertThat(Files.readString(file)).contains("\"$schema\": \"../preset.schema.json\"", "\"height\": 2,");
    }

    @Test
    void editsThatASecondWindowLeftArePointedOut() throws IOException, BadInputException {
        raiseTheJump(2);
        SessionFile.write(folder.resolve("window-2.json"), models.sessions().capture());
        Files.createFile(folder.resolve("window-2.lock"));
        assertThat(start(true).notices().newsProperty().get()).startsWith("Another window was left with unsaved edits");
    }
}
