package dev.footwork.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.files.LevelSource;
import dev.footwork.files.mesh.MeshImport;
import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;
import dev.footwork.level.Level;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assertions;

/** Loads and writes levels' files. */
public final class LevelFiles {
    private LevelFiles() {}

    public static Level load(Path file) throws BadInputException {
        return source(file).load(Progress.UNWATCHED).level();
    }

    public static LevelSource source(Path file) {
        return new LevelSource.FromFile(file, MeshImport.AS_IT_IS);
    }

    /** The one line with which a file is refused. */
    public static String refusal(Path file) {
        BadInputException refusal = Assertions.assertThrows(BadInputException.class, () -> load(file));
        assertThat(refusal.getMessage())
                .hasLineCount(1)
                .contains(file.getFileName().toString());
        return refusal.getMessage();
    }

    /** A square floor 20 m across, at a height. */
    public static Path floor(Path file, double y) throws IOException {
        return Files.writeString(
                file, "v -10 %1$s 10\nv 10 %1$s 10\nv 10 %1$s -10\nv -10 %1$s -10\nf 1 2 3 4\n".formatted(y));
    }

    /** Gentle hills in cells of a metre, two triangles to a cell. */
    public static Path hills(Path file, int cells) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int i = 0; i < (cells + 1) * (cells + 1); i++) {
                int x = i % (cells + 1);
                int z = i / (cells + 1);
                float y = (float) (1.5 * Math.sin(0.15 * x) * Math.cos(0.12 * z));
                out.write("v " + x + " " + y + " " + z + "\n");
                if (x > 0 && z > 0) {
                    out.write("f " + (i - cells - 1) + " " + i + " " + (i + 1) + "\n");
                    out.write("f " + (i - cells - 1) + " " + (i + 1) + " " + (i - cells) + "\n");
                }
            }
        }
        return file;
    }
}
