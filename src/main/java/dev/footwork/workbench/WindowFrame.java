package dev.footwork.workbench;

import dev.footwork.workbench.model.Preferences;
import dev.footwork.workbench.model.presets.PresetEditor;
import dev.footwork.workspace.Habits;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** The window's place, size, icon and title. */
record WindowFrame(Stage stage, PresetEditor presets, Preferences preferences) {
    static final double LEAST_WIDTH = 1240;
    static final double LEAST_HEIGHT = 620;

    /** The first window takes this share of the screen, or the smallest useful size if that is larger. */
    private static final double SCREEN_SHARE = 0.9;

    private static final double USEFUL_WIDTH = 1280;
    private static final double USEFUL_HEIGHT = 720;

    /** Shows the stage where it last was, if that place is still on a screen. */
    static void open(Stage stage, Optional<Habits.Frame> last) {
        stage.getIcons()
                .add(new Image(Objects.requireNonNull(WindowFrame.class.getResource("icon.png"))
                        .toExternalForm()));
        stage.setTitle("Footwork");
        Habits.Frame frame = frameFrom(last);
        place(stage, frame);
        stage.show();
        // Some X11 window managers lose a size that is set before the window shows.
        place(stage, frame);
        stage.setMaximized(frame.maximised());
    }

    /** From now on the title tells of unsaved edits, and the window's place is remembered. */
    void follow() {
        stage.titleProperty()
                .bind(presets.editedProperty()
                        .map(edited -> edited.a() || edited.b() ? "Footwork (unsaved edits)" : "Footwork"));
        Habits.Frame frame = frameFrom(preferences.frameProperty().get());
        Stream.of(
                        stage.xProperty(),
                        stage.yProperty(),
                        stage.widthProperty(),
                        stage.heightProperty(),
                        stage.maximizedProperty())
                .forEach(part -> part.addListener(any -> Platform.runLater(() -> remember(frame))));
    }

    private static Habits.Frame frameFrom(Optional<Habits.Frame> last) {
        return last.filter(WindowFrame::isOnAScreen).orElseGet(WindowFrame::first);
    }

    private static void place(Stage stage, Habits.Frame frame) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setMinWidth(Math.min(screen.getWidth(), LEAST_WIDTH));
        stage.setMinHeight(Math.min(screen.getHeight(), LEAST_HEIGHT));
        stage.setWidth(frame.width());
        stage.setHeight(frame.height());
        stage.setX(frame.x());
        stage.setY(frame.y());
    }

    /** For a maximised window, the size that is remembered is the one it had before. */
    private void remember(Habits.Frame first) {
        Habits.Frame old = preferences.frameProperty().get().orElse(first);
        preferences
                .frameProperty()
                .set(Optional.of(
                        stage.isMaximized()
                                ? new Habits.Frame(old.x(), old.y(), old.width(), old.height(), true)
                                : new Habits.Frame(
                                        stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight(), false)));
    }

    /** The screen that the window was last on may have been unplugged since. */
    private static boolean isOnAScreen(Habits.Frame frame) {
        return frame.width() > 0
                && frame.height() > 0
                && Screen.getScreensForRectangle(frame.x() + frame.width() / 2, frame.y() + frame.height() / 2, 1, 1)
                        .stream()
                        .anyMatch(screen -> screen.getBounds().getHeight() >= frame.height());
    }

    private static Habits.Frame first() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(screen.getWidth(), Math.max(USEFUL_WIDTH, SCREEN_SHARE * screen.getWidth()));
        double height = Math.min(screen.getHeight(), Math.max(USEFUL_HEIGHT, SCREEN_SHARE * screen.getHeight()));
        return new Habits.Frame(
                screen.getMinX() + (screen.getWidth() - width) / 2,
                screen.getMinY() + (screen.getHeight() - height) / 2,
                width,
                height,
                false);
    }
}
