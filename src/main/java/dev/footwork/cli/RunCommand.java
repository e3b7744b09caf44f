package dev.footwork.cli;

import dev.footwork.files.Library;
import dev.footwork.files.NamedTake;
import dev.footwork.files.Places;
import dev.footwork.files.TraceCsv;
import dev.footwork.files.text.BadInputException;
import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Run;
import dev.footwork.replay.Take;
import dev.footwork.replay.Trace;
import java.util.concurrent.Callable;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints a trace. */
@Command(
        name = "run",
        description = "Plays a take through a preset and prints the trace as CSV.",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class)
final class RunCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "PRESET", description = "A built-in name or a file.")
    private String preset;

    @Option(
            names = "--level",
            paramLabel = "LEVEL",
            description = "A built-in name or a file. Default: the take's own, or flat.")
    private @Nullable String levelName;

    @Mixin
    private MeshOptions meshOptions = new MeshOptions();

    @Option(names = "--take", paramLabel = "TAKE", description = "A built-in name or a file. Default: standing-jump.")
    private String takeName = "standing-jump";

    @Option(names = "--spawn", paramLabel = "X,Y,Z", description = "Where the feet start, in metres.")
    private @Nullable String spawn;

    @Mixin
    private Overrides overrides = new Overrides();

    @Override
    public Integer call() throws BadInputException {
        Settings settings = overrides.load(preset).settings();
        NamedTake named = Library.take(takeName);
        Level level = meshOptions
                .loadFor(named, levelName, spec.commandLine().getErr())
                .level();
        Take take = named.take();
        if (spawn != null) {
            Spawn start = take.spawnIn(level);
            take = take.from(new Spawn(point(spawn), start.yaw(), start.side(), start.time(), start.velocity()));
        }
        Trace trace = Run.play(settings, level, take);
        TraceCsv.write(trace, spec.commandLine().getOut());
        Printing.crushes(trace, spec.commandLine().getErr());
        return 0;
    }

    private static Vector3d point(String text) throws BadInputException {
        String[] parts = text.split(",", -1);
        if (parts.length != 3) {
            throw new BadInputException("--spawn is \"" + text + "\". Give it three numbers, such as 0,1.5,-4.");
        }
        return new Vector3d(coordinate(parts[0]), coordinate(parts[1]), coordinate(parts[2]));
    }

    private static double coordinate(String text) throws BadInputException {
        try {
            return Places.COORDINATE.parse("A part of --spawn", text);
        } catch (InvalidSettingException e) {
            throw new BadInputException(e.getMessage(), e);
        }
    }
}
