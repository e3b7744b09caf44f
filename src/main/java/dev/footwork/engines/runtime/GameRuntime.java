package dev.footwork.engines.runtime;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** One engine's runtime as files. Paths are from the top of the export's folder, with forward slashes. */
public interface GameRuntime {
    /** The text of each file that this folder needs. What is there already, and the project around it, may matter. */
    Map<String, String> filesFor(Path folder);

    /** The files that an export of the first release left in this folder, and that today's does not have. */
    List<Path> leftOversIn(Path folder);
}
