package dev.footwork.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.engines.Prefab;
import dev.footwork.files.PresetFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Side;
import dev.footwork.testing.Tuning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

/** Solving, Unity, keys and closing, in the real window. */
class WorkingDayWindowTest extends WindowFixture {

    private void menu(String... path) {
        robot.interact(() -> {
            List<? extends MenuItem> items = ((MenuBar) node(".menu-bar")).getMenus();
            MenuItem item = null;
            for (String text : path) {
                item = items.stream()
                        .filter(each -> text.equals(each.getText()))
                        .findFirst()
                        .orElseThrow();
                items = item instanceof Menu inner ? inner.getItems() : List.of();
            }
            item.fire();
        });
    }

    @Test
    void aPrefabIsImportedSolvedAndWrittenBack() throws IOException {
        String original = TextFiles.resource(Prefab.class, "Hero.prefab");
        chosenFile = Files.writeString(folder.resolve("Hero.prefab"), original);
        menu("File", "Import from Unity as", "A…");
        answer("Close");
        click("#feel-run");
        await("the prefab's speed", () -> text("#topSpeed-A").equals("3.000"));
        click("#topSpeed-A");
        robot.write("4").type(KeyCode.ENTER);
        await(
                "the solve",
                () -> text("#topSpeed-A").equals("4.000") && stage.getTitle().contains("unsaved"));
        menu("File", "Write back to Unity", "A…");
        answer("Write");
        await("the write", () -> !stage.getTitle().contains("unsaved"));
        assertThat(Files.readString(chosenFile)).isEqualTo(original.replace("MoveSpeed: 3", "MoveSpeed: 4"));
        assertThat(Files.readString(folder.resolve("Hero.prefab.1.bak~"))).isEqualTo(original);
    }

    @Test
    void closingAsksAboutEditsAndSavesABuiltInAsACopy() throws BadInputException {
        type("#jump-height", "2");
        robot.push(KeyCode.CONTROL, KeyCode.Q);
        answer("Cancel");
        assertThat(read(stage::isShowing)).isTrue();
        chosenFile = folder.resolve("mine.json");
        robot.push(KeyCode.CONTROL, KeyCode.Q);
        answer("Save");
        await("the window to close", () -> !stage.isShowing());
        assertThat(PresetFile.read(chosenFile).settings()).isEqualTo(Tuning.of("jump.height=2"));
    }

    @Test
    void aReboundKeyDrivesAndTheOldOneDoesNot() {
        robot.type(KeyCode.F1);
        await("the sheet", () -> stage.getScene().lookup("#bind-forward") != null);
        click("#bind-forward");
        robot.type(KeyCode.I);
        answer("Close");
        robot.type(KeyCode.W);
        assertThat(read(() -> models.player().isLive())).isFalse();
        robot.press(KeyCode.I);
        await("the run", () -> models.player().isLive() && now(Side.A).get(Channel.SPEED) > 4.9);
    }

    @Test
    void theKeyboardAloneFindsASettingAndStepsIt() {
        robot.push(KeyCode.CONTROL, KeyCode.F).write("coyote");
        for (int tabs = 0; !read(() -> stage.getScene().getFocusOwner() instanceof Slider); tabs++) {
            assertThat(tabs).isLessThan(6);
            robot.type(KeyCode.TAB);
        }
        robot.type(KeyCode.RIGHT);
        await("the step", () -> models.presets().settings().b().get(JumpSettings.COYOTE_TIME) == 0.11);
    }

    @Test
    void writingChecksAsksBeforeItSavesOverThePreset() throws BadInputException {
        Path preset = folder.resolve("mine.json");
        chosenFile = preset;
        click("#side-A .save");
        type("#jump-height", "2");
        chosenFile = folder.resolve("checks.json");
        menu("Lab", "Write checks for", "A…");
        answer("Cancel");
        assertThat(PresetFile.read(preset).settings()).isEqualTo(Tuning.preset("impulse"));

        menu("Lab", "Write checks for", "A…");
        answer("Save A");
        await("the checks", () -> Files.exists(chosenFile));
        assertThat(PresetFile.read(preset).settings()).isEqualTo(Tuning.of("jump.height=2"));
    }

    @Test
    void aSaveTakesTheNumberThatIsStillBeingTypedAndACopyAsksFirst() throws BadInputException {
        chosenFile = folder.resolve("mine.json");
        click("#jump-height .text-field");
        robot.push(KeyCode.CONTROL, KeyCode.A).write("2").push(KeyCode.CONTROL, KeyCode.S);
        await("the save", () -> Files.exists(chosenFile));
        assertThat(PresetFile.read(chosenFile).settings()).isEqualTo(Tuning.of("jump.height=2"));

        type("#jump-height", "3");
        menu("Edit", "Copy B to A");
        answer("Cancel");
        assertThat(read(() -> models.presets().settings().a())).isEqualTo(Tuning.of("jump.height=3"));
    }

    @Test
    void escapeClosesAMenuOfTheSweepWindowAndThenTheWindow() {
        robot.push(KeyCode.CONTROL, KeyCode.E);
        await("the sweep window", () -> sweepWindow().filter(Window::isFocused).isPresent());
        MenuButton chooser =
                read(() -> (MenuButton) sweepWindow().orElseThrow().getScene().lookup("#metricChooser"));
        robot.clickOn(chooser);
        await("the menu", chooser::isShowing);

        robot.type(KeyCode.ESCAPE);
        await("the menu to close", () -> !chooser.isShowing());
        assertThat(read(WorkingDayWindowTest::sweepWindow)).isPresent();

        robot.type(KeyCode.ESCAPE);
        await("the sweep window to close", () -> sweepWindow().isEmpty());
    }

    private static Optional<Window> sweepWindow() {
        return Window.getWindows().stream()
                .filter(window -> window instanceof Stage other && "Sweep".equals(other.getTitle()))
                .findFirst();
    }
}
