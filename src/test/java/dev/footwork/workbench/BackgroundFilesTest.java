package dev.footwork.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.engines.Prefab;
import dev.footwork.files.Library;
import dev.footwork.files.NamedTake;
import dev.footwork.files.TakeFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.lab.fit.Recordings;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.WalkSettings;
import dev.footwork.replay.Side;
import dev.footwork.report.Comparison;
import dev.footwork.testing.Tuning;
import dev.footwork.workbench.dialogs.FilePicker;
import dev.footwork.workbench.documents.Closing;
import dev.footwork.workbench.model.Question;
import dev.footwork.workbench.model.session.Autosave;
import dev.footwork.workspace.SessionFile;
import dev.footwork.workspace.SessionStore;
import dev.footwork.workspace.WorkspaceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.logging.Filter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files are read and written by workers, and neither cancelling nor closing loses anything. */
class BackgroundFilesTest extends ModelsFixture implements FilePicker {
    @TempDir
    Path folder;

    /** With no window there are no cards, and the questions go to a list. */
    private final FileWiring files = new FileWiring(models, this, null);

    private final List<Question> asked = new ArrayList<>();
    private Path chosenFile;
    private boolean hidden;

    @BeforeEach
    void listen() {
        models.notices().askThrough(asked::add);
        finishWork();
    }

    @Override
    public Optional<Path> toOpen(String title, Filter filter) {
        return Optional.of(chosenFile);
    }

    @Override
    public Optional<Path> toSave(String title, Filter filter, Path suggestion) {
        return Optional.of(chosenFile);
    }

    @Override
    public Optional<Path> folder(String title) {
        return Optional.of(chosenFile);
    }

    private void cancel() {
        models.errands().latestProperty().get().orElseThrow().cancel();
    }

    private void raiseTheJump() {
        presets.edit(List.of(Side.A), settings -> settings.with(JumpSettings.HEIGHT, 2.0));
    }

    private Closing closing(Optional<Autosave> autosave) {
        return new Closing(files.presets, autosave, models.links(), models.errands());
    }

    private void hide() {
        hidden = true;
    }

    private List<String> answers() {
        assertThat(asked).hasSize(1);
        return asked.get(0).answers().stream().map(Question.Answer::label).toList();
    }

    @Test
    void aPrefabIsReadByAWorkerUnlessThatIsCancelled() throws IOException {
        chosenFile = Files.writeString(folder.resolve("Hero.prefab"), TextFiles.resource(Prefab.class, "Hero.prefab"));
        files.presets.importPrefab(Side.A);
        cancel();
        finishWork();
        assertThat(presets.slot(Side.A).prefab()).isEmpty();

        files.documents.open(chosenFile, Side.A);
        assertThat(presets.slot(Side.A).prefab()).isEmpty();
        finishWork();
        assertThat(presets.settings().a().get(WalkSettings.SPEED)).isEqualTo(3);
    }

    @Test
    void aCsvFileIsAGamesRecordingWithItsTakeAndOneToFitToWithout() throws IOException, BadInputException {
        NamedTake take = Library.namedTake("standing-jump");
        Path csv = Files.writeString(
                folder.resolve("play.csv"), Recordings.csv(Recordings.track(Settings.DEFAULTS, take.take(), 1)));
        files.documents.open(csv, Side.A);
        finishWork();
        assertThat(models.fits().shownProperty().get()).isPresent();

        TakeFile.write(folder.resolve("play.take.json"), take);
        files.documents.open(csv, Side.A);
        finishWork();
        assertThat(models.fits().shownProperty().get()).isEmpty();
        assertThat(models.recordings().gapProperty().get()).isPresent();
    }

    @Test
    void aTakeIsReadByAWorker() throws BadInputException {
        chosenFile = folder.resolve("mine.json");
        TakeFile.write(chosenFile, Library.namedTake("stairs").named("Mine"));
        files.documents.openTake();
        assertThat(player.takes().own()).isEmpty();
        finishWork();
        assertThat(player.takeProperty().get().name()).isEqualTo("Mine");
    }

    @Test
    void aCancelledExportLeavesTheFileAsItWas() throws IOException {
        chosenFile = Files.writeString(folder.resolve("old.csv"), "Old");
        files.reports.export(Comparison.Format.CSV);
        cancel();
        finishWork();
        assertThat(chosenFile).hasContent("Old");
        assertThat(models.notices().newsProperty().get()).doesNotContain("Wrote");
    }

    @Test
    void theWindowClosesOnlyOnceASaveHasWorked() throws BadInputException {
        chosenFile = folder.resolve("missing/work.json");
        files.documents.saveWorkspace();
        closing(Optional.empty()).request(this::hide);
        finishWork();
        assertThat(models.notices().problemProperty().get()).startsWith("Cannot write");

        chosenFile = folder.resolve("work.json");
        files.documents.saveWorkspace();
        finishWork();
        assertThat(hidden).isFalse();

        Path second = folder.resolve("second.json");
        chosenFile = second;
        files.documents.saveWorkspace();
        closing(Optional.empty()).request(this::hide);
        assertThat(hidden).isFalse();
        finishWork();
        assertThat(hidden).isTrue();
        assertThat(WorkspaceFile.read(second).presets().b()).isEqualTo(Library.builtInPreset("crouch"));
    }

    @Test
    void editsCanBeKeptForNextTimeOnceAWorkerHasSavedThem() throws BadInputException {
        raiseTheJump();
        try (SessionStore store = SessionStore.claim(folder)) {
            Closing closing = closing(Optional.of(models.autosaveTo(store)));
            closing.request(this::hide);
            closing.request(this::hide);
            assertThat(folder.resolve("window-1.json")).doesNotExist();
            finishWork();
        }
        assertThat(answers()).containsExactly("Save", "Keep for next time", "Discard", "Cancel");
        assertThat(SessionFile.read(folder.resolve("window-1.json"))
                        .workspace()
                        .presets()
                        .a()
                        .settings())
                .isEqualTo(Tuning.of("jump.height=2"));
    }

    @Test
    void closingStillAsksWhenTheSessionCannotBeKept() throws IOException, BadInputException {
        Files.createDirectory(folder.resolve("window-1.json"));
        raiseTheJump();
        try (SessionStore store = SessionStore.claim(folder)) {
            closing(Optional.of(models.autosaveTo(store))).request(this::hide);
            finishWork();
        }
        assertThat(answers()).containsExactly("Save", "Discard", "Cancel");
        assertThat(hidden).isFalse();
    }
}
