package dev.footwork.workbench;

import java.nio.file.Path;
import java.util.Optional;

/** Asks the user for a preset's file. Empty means that they cancelled. */
interface FilePicker {
    Optional<Path> toOpen(String title);

    Optional<Path> toSave(String title, Path suggestion);
}
