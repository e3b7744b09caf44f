package dev.footwork.workbench.dialogs;

import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.Preferences;
import dev.footwork.workbench.model.Question;
import dev.footwork.workbench.model.jobs.Errand;
import dev.footwork.workbench.model.jobs.Errands;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Asks for a file, does something with it, and says how that went. */
public final class FileDialogs {
    public static final String JSON = ".json";

    private static final int LONGEST_SLUG = 60;

    /** Something that is done with a file, and may be refused. */
    @FunctionalInterface
    public interface FileAction {
        void on(Path file) throws BadInputException;
    }

    private final FilePicker picker;
    private final Notices notices;
    private final Preferences preferences;
    private final Errands errands;

    public FileDialogs(FilePicker picker, Notices notices, Preferences preferences, Errands errands) {
        this.picker = picker;
        this.notices = notices;
        this.preferences = preferences;
        this.errands = errands;
    }

    public void askToOpen(String title, FilePicker.Filter filter, FileAction action) {
        picker.toOpen(title, filter).ifPresent(file -> attempt(file, action));
    }

    public void askToSave(String title, FilePicker.Filter filter, Path suggestion, FileAction action) {
        picker.toSave(title, filter, suggestion)
                .ifPresent(chosen -> attempt(chosen, file -> action.on(withEnding(file, filter.endings()))));
    }

    public void askForFolder(String title, FileAction action) {
        picker.folder(title).ifPresent(folder -> attempt(folder, action));
    }

    /** Writes into a folder, and asks first if that replaces any of its files. */
    public void askToReplace(Path folder, List<Path> clashes, FileAction writing) {
        if (clashes.isEmpty()) {
            attempt(folder, writing);
            return;
        }
        String names =
                clashes.stream().map(file -> String.valueOf(file.getFileName())).collect(Collectors.joining(", "));
        notices.ask(new Question(
                "Replace files?",
                folder + " has its own " + names + ".",
                List.of(new Question.Answer("Replace", () -> attempt(folder, writing)), Question.Answer.CANCEL)));
    }

    /** Reads on a worker. If the file is bad or the user cancels, {@code read} is not called. */
    public <T> void readInBackground(Path file, Errand.Work<T> reading, Consumer<T> read) {
        errands.start("Reading " + file.getFileName(), reading, read);
    }

    /**
     * Prepares and writes on a worker. Preparing is the slow part, and cancelling during it leaves the file as it was.
     */
    public void writeInBackground(Path file, Supplier<FileAction> preparation) {
        errands.prepareAndWrite(
                "Writing " + file.getFileName(),
                progress -> writing(file, preparation.get()),
                written -> succeed("Wrote " + written));
    }

    /** Writes on a worker what needs no preparing, and calls back if that worked. */
    public void saveInBackground(Path file, FileAction saving, Runnable saved) {
        errands.write("Saving " + file.getFileName(), writing(file, saving), written -> saved.run());
    }

    private static Errand.Writing<Path> writing(Path file, FileAction action) {
        return () -> {
            action.on(file);
            return file;
        };
    }

    public void attempt(Path file, FileAction action) {
        try {
            action.on(file);
        } catch (BadInputException e) {
            notices.complain(e.getMessage());
        }
    }

    /** Reports a success, and puts the file at the top of the recent files. */
    public void used(Path file, String news) {
        preferences.noteRecent(file);
        succeed(news);
    }

    public void noteRecent(Path file) {
        preferences.noteRecent(file);
    }

    public void succeed(String news) {
        notices.dismissProblem();
        notices.inform(news);
    }

    /** Reduces a name to characters that every system allows in a file name. */
    public static String slug(String name) {
        String slug =
                name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-").replaceAll("^-|-$", "");
        return slug.isEmpty() ? "untitled" : StringUtils.left(slug, LONGEST_SLUG);
    }

    /**
     * Adds a missing ending. The system's dialog confirmed only the name as it was typed, so an existing file with the
     * longer name must not be replaced.
     */
    private static Path withEnding(Path file, List<String> endings) throws BadInputException {
        if (endings.stream().anyMatch(ending -> TextFiles.hasEnding(file, ending))) {
            return file;
        }
        Path named = file.resolveSibling(file.getFileName() + endings.get(0));
        if (Files.exists(named)) {
            throw new BadInputException(
                    named + " exists already, so nothing was saved. Choose that file itself to replace it.");
        }
        return named;
    }
}
