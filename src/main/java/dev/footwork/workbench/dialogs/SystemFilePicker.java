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
import javafx.animation.PauseTransition;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The system's own file dialogs, which start in the folder that was used last. */
public final class SystemFilePicker implements FilePicker {
    /** A window manager refuses to maximise a window until it has heard that its size is free again. */
    private static final Duration TIME_TO_FREE_THE_SIZE = Duration.millis(250);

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

    /**
     * On Linux, JavaFX fixes the size of a dialog's owner, and some window managers then no longer count it as
     * maximised. So it is maximised again afterwards.
     */
    private Optional<Path> ask(Function<Window, @Nullable File> dialog) {
        boolean maximised = owner.isMaximized();
        File chosen = dialog.apply(owner);
        if (maximised) {
            PauseTransition pause = new PauseTransition(TIME_TO_FREE_THE_SIZE);
            pause.setOnFinished(event -> owner.setMaximized(true));
            pause.play();
        }
        return Optional.ofNullable(chosen).map(File::toPath);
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
