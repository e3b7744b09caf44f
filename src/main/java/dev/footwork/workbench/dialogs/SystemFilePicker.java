package dev.footwork.workbench.dialogs;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.logging.Filter;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.input.InputEvent;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** The system's own file dialogs, which start in the folder that was used last. */
public final class SystemFilePicker implements FilePicker {
    private static final boolean LINUX = System.getProperty("os.name", "").startsWith("Linux");

    private final Stage owner;
    private Path folder = Path.of("").toAbsolutePath();

    public SystemFilePicker(Stage owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> toOpen(String title, Filter filter) {
        return remember(ask(chooser(title, filter, folder)::showOpenDialog));
    }

    @Override
    public Optional<Path> toSave(String title, Filter filter, Path suggestion) {
        FileChooser chooser = chooser(title, filter, Objects.requireNonNullElse(suggestion.getParent(), folder));
        chooser.setInitialFileName(String.valueOf(suggestion.getFileName()));
        return remember(ask(chooser::showSaveDialog));
    }

    @Override
    public Optional<Path> folder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(Files.isDirectory(folder) ? folder.toFile() : null);
        return ask(chooser::showDialog);
    }

    private Optional<Path> ask(Function<Window, @Nullable File> dialog) {
        File chosen = LINUX && owner.isMaximized() ? askOverStandIn(dialog) : dialog.apply(owner);
        return Optional.ofNullable(chosen).map(File::toPath);
    }

    /**
     * On Linux, JavaFX fixes the size of a dialog's owner, and of that one's owners, and a window manager then no
     * longer keeps them maximised. So an unseen window owns the dialog. Ours ignores the user meanwhile, and brings the
     * dialog back to the front whenever it gets the focus.
     */
    private @Nullable File askOverStandIn(Function<Window, @Nullable File> dialog) {
        Stage standIn = showStandIn();
        Subscription raising = owner.focusedProperty().subscribe((old, focused) -> {
            if (focused) {
                standIn.requestFocus();
            }
        });
        EventHandler<Event> ignore = Event::consume;
        owner.addEventFilter(InputEvent.ANY, ignore);
        owner.addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, ignore);
        try {
            return dialog.apply(standIn);
        } finally {
            owner.removeEventFilter(InputEvent.ANY, ignore);
            owner.removeEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, ignore);
            raising.unsubscribe();
            standIn.close();
            owner.requestFocus();
        }
    }

    private Stage showStandIn() {
        Stage standIn = new Stage(StageStyle.UNDECORATED);
        standIn.setTitle(owner.getTitle());
        standIn.getIcons().setAll(owner.getIcons());
        standIn.setOpacity(0);
        standIn.setWidth(1);
        standIn.setHeight(1);
        standIn.setX(owner.getX() + owner.getWidth() / 2);
        standIn.setY(owner.getY() + owner.getHeight() / 2);
        standIn.show();
        return standIn;
    }

    private static FileChooser chooser(String title, Filter filter, Path start) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(Files.isDirectory(start) ? start.toFile() : null);
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter(
                                filter.description(),
                                filter.endings().stream()
                                        .flatMap(ending ->
                                                Stream.of("*" + ending, "*" + ending.toUpperCase(Locale.ROOT)))
                                        .toList()),
                        new FileChooser.ExtensionFilter("All files", "*"));
        return chooser;
    }

    private Optional<Path> remember(Optional<Path> file) {
        file.map(Path::getParent).ifPresent(parent -> folder = parent);
        return file;
    }
}
