package dev.footwork.cli;

import dev.footwork.files.LevelSource;
import dev.footwork.files.Library;
import dev.footwork.files.LoadedLevel;
import dev.footwork.files.NamedTake;
import dev.footwork.files.mesh.MeshImport;
import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;
import dev.footwork.motor.settings.Decimals;
import java.io.PrintWriter;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --scale} and {@code --z-up} options of every command that takes a level. */
final class MeshOptions {
    @Option(
            names = "--scale",
            paramLabel = "METRES",
            description = "The size of one unit of a mesh level, such as 0.01 for centimetres.")
    private String scale = "1";

    @Option(names = "--z-up", description = "The mesh level has +Z up.")
    private boolean zUp;

    LevelSource find(String nameOrPath) throws BadInputException {
        return Library.level(nameOrPath, options());
    }

    private MeshImport options() throws BadInputException {
        return new MeshImport(MeshImport.parseScale("--scale", scale), zUp);
    }

    /** Finds a level by name or path and loads it, with a word on anything about it that looks wrong. */
    LoadedLevel load(String nameOrPath, PrintWriter err) throws BadInputException {
        return load(find(nameOrPath), err);
    }

    /** The level that was asked for; or else the take's own, or else the flat one. */
    LoadedLevel loadFor(NamedTake take, @Nullable String nameOrPath, PrintWriter err) throws BadInputException {
        if (nameOrPath != null || take.level().isEmpty()) {
            return load(nameOrPath == null ? "flat" : nameOrPath, err);
        }
        LevelSource own = take.level().get();
        MeshImport given = options();
        Map<String, Boolean> objects =
                own instanceof LevelSource.FromFile file ? file.options().objects() : Map.of();
        return load(
                given.equals(MeshImport.AS_IT_IS)
                        ? own
                        : own.importedAs(new MeshImport(given.scale(), given.zUp(), objects)),
                err);
    }

    static LoadedLevel load(LevelSource source, PrintWriter err) throws BadInputException {
        return load(source, Progress.UNWATCHED, err);
    }

    static LoadedLevel load(LevelSource source, Progress progress, PrintWriter err) throws BadInputException {
        LoadedLevel loaded = source.load(progress);
        loaded.remarks().forEach(remark -> err.println("footwork: " + remark));
        loaded.advice()
                .ifPresent(advised -> err.println("footwork: %s If so, give it: --scale %s%s"
                        .formatted(
                                advised.reasonOver(loaded.options()),
                                Decimals.shortest(advised.scale()),
                                advised.zUp() ? " --z-up" : "")));
        if (!loaded.hasGround()) {
            err.println("footwork: " + LoadedLevel.NO_GROUND);
        }
        return loaded;
    }
}
