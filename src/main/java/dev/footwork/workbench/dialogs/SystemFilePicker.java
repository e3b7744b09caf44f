package dev.footwork.workbench.dialogs;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.logging.Filter;
import java.util.stream.Stream;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The system's own file dialogs, which start in the folder that was used last. */
public final class SystemFilePicker implements FilePicker {
    private final Window owner;
    private Path folder = Path.of("").toAbsolutePath();

    public SystemFilePicker(Window owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> toOpen(String title, Filter filter) {
        return remember(chooser(title, filter, folder).showOpenDialog(owner));
    }

    @Override
    public Optional<Path> toSave(String title, Filter filter, Path suggestion) {
        FileChooser chooser = chooser(title, filter, Objects.requireNonNullElse(suggestion.getParent(), folder));
        chooser.setInitialFileName(String.valueOf(suggestion.getFileName()));
        return remember(chooser.showSaveDialog(owner));
    }

    @Override
    public Optional<Path> folder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(Files.isDirectory(folder) ? folder.toFile() : null);
        return Optional.ofNullable(chooser.showDialog(owner)).map(File::toPath);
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

    private Optional<Path> remember(@Nullable File chosen) {
        Optional<Path> file = Optional.ofNullable(chosen).map(File::toPath);
        file.map(Path::getParent).ifPresent(parent -> folder = parent);
        return file;
    }
}
