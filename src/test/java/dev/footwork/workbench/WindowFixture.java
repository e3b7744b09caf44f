package dev.footwork.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Side;
import dev.footwork.workbench.dialogs.FilePicker;
import dev.footwork.workbench.style.Theme;
import dev.footwork.workbench.viewport.scenery.LevelMeshes;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.logging.Filter;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;

/** Opens the real window for each test, and fails the test if anything is logged or thrown meanwhile. */
@ExtendWith(VirtualDisplay.class)
abstract class WindowFixture implements FilePicker {
    private static final long PATIENCE_SECONDS = 20;

    final FxRobot robot = new FxRobot();
    Models models;
    Stage stage;

    @TempDir
    Path folder;

    /** What the next file dialog answers. */
    Path chosenFile;

    private final List<String> complaints = new CopyOnWriteArrayList<>();
    private final Handler listener = new Handler() {
        @Override
        public void publish(LogRecord entry) {
            complaints.add(entry.getMessage());
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    };

    @BeforeEach
    void openWindow() {
        Logger.getLogger("").addHandler(listener);
        models = ModelsFixture.modelsIn(
                BuiltInLevel.COURSE,
                ModelsFixture.realThreads(fault -> models.notices().reportFault(fault)));
        robot.interact(() -> Thread.currentThread()
                .setUncaughtExceptionHandler((thread, failure) -> complaints.add(failure.toString())));
        stage = open(models, opened -> this);
        robot.interact(stage::requestFocus);
        await("the window to play", () -> stage.isFocused() && models.player().time() > 0.3);
        robot.interact(models.player()::pause);
    }

    /** A test starts paused, since the robot waits for frames and software takes long to draw the 3D views. */
    void play() {
        robot.interact(models.player()::togglePause);
    }

    /** Returns once every pane is filled. */
    static Stage open(Models models, Function<Stage, FilePicker> picker) {
        Stage opened = new Curtain(Theme.DARK, Optional.empty()).awaitStage();
        CompletableFuture<Stage> whole = new CompletableFuture<>();
        read(() -> {
            new MainWindow(
                            models,
                            LevelMeshes.following(models.levels().currentProperty()),
                            picker.apply(opened),
                            Optional.empty())
                    .show(opened, () -> whole.complete(opened));
            return opened;
        });
        return whole.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }

    @AfterEach
    void closeWindow() {
        robot.release(new KeyCode[0]).release(new MouseButton[0]).interact(stage::close);
        Logger.getLogger("").removeHandler(listener);
        assertThat(complaints).isEmpty();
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

    /** Reads something on the UI thread. */
    static <T> T read(Supplier<T> reading) {
        return CompletableFuture.supplyAsync(reading, Platform::runLater)
                .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    void await(String what, Supplier<Boolean> condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!read(condition)) {
            assertThat(System.nanoTime() < deadline).as("waiting for " + what).isTrue();
            robot.sleep(20);
        }
    }

    Node node(String selector) {
        return Objects.requireNonNull(stage.getScene().lookup(selector), selector);
    }

    String text(String selector) {
        return ((Labeled) node(selector)).getText();
    }

    void click(String selector) {
        robot.clickOn(read(() -> node(selector)));
    }

    /** Waits for a question's button, and clicks it. */
    void answer(String label) {
        await(
                "the answer " + label,
                () -> answerButton(label)
                        .filter(button -> button.getLayoutBounds().getWidth() > 0)
                        .isPresent());
        robot.clickOn(read(() -> answerButton(label).orElseThrow()));
    }

    private Optional<Node> answerButton(String label) {
        return stage.getScene().getRoot().lookupAll(".answers .button").stream()
                .filter(button -> ((Button) button).getText().equals(label))
                .findFirst();
    }

    /** Replaces what a setting's field holds, and presses Enter. */
    void type(String row, String value) {
        click(row + " .text-field");
        await(
                "the field to be selected",
                () -> !((TextField) node(row + " .text-field"))
                        .getSelectedText()
                        .isEmpty());
        robot.write(value).type(KeyCode.ENTER);
    }

    Moment now(Side side) {
        return models.player()
                .tracesProperty()
                .get()
                .get(side)
                .at(models.player().time());
    }

    /** Counts the pixels of a side's hue that are really on the screen, within the middle of a node. */
    int pixelsOf(Side side, String selector) {
        javafx.geometry.Bounds area =
                node(selector).localToScreen(node(selector).getLayoutBounds());
        Image picture = new Robot()
                .getScreenCapture(
                        null,
                        area.getMinX() + area.getWidth() * 0.1,
                        area.getMinY(),
                        area.getWidth() * 0.8,
                        area.getHeight() * 0.75);
        double hue = side == Side.A ? 34 : 184;
        int count = 0;
        for (int y = 0; y < picture.getHeight(); y++) {
            for (int x = 0; x < picture.getWidth(); x++) {
                Color colour = picture.getPixelReader().getColor(x, y);
                count += Math.abs(colour.getHue() - hue) < 8 && colour.getSaturation() > 0.55 ? 1 : 0;
            }
        }
        return count;
    }
}
