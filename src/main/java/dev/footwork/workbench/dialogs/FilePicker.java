package dev.footwork.workbench.dialogs;

import dev.footwork.files.mesh.MeshFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Asks the user for a file. An empty answer means that they cancelled. */
public interface FilePicker {
    /** What a dialog lists. A file that is saved with no ending gets the first. */
    record Filter(String description, List<String> endings) {
        public static final Filter PRESETS = new Filter("Presets", List.of(".json"));
        public static final Filter PRESETS_AND_PREFABS =
                new Filter("Presets and Unity files", List.of(".json", ".prefab", ".unity"));
        public static final Filter PREFABS = new Filter("Unity prefabs and scenes", List.of(".prefab", ".unity"));
        public static final Filter TAKES = new Filter("Takes", List.of(".json"));
        public static final Filter WORKSPACES = new Filter("Workspaces", List.of(".json"));
        public static final Filter CHECKS = new Filter("Checks", List.of(".json"));
        public static final Filter LEVEL_FILES = new Filter("Level files", List.of(".json"));
        public static final Filter LEVELS = new Filter(
                "Levels",
                Stream.concat(MeshFile.ENDINGS.stream(), Stream.of(".json")).toList());
    }

    Optional<Path> toOpen(String title, Filter filter);

    Optional<Path> toSave(String title, Filter filter, Path suggestion);

    Optional<Path> folder(String title);
}
