package dev.footwork.cli;

import dev.footwork.files.Library;
import dev.footwork.files.NamedTake;
import dev.footwork.files.TraceCsv;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.level.Level;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.replay.Runner;
import dev.footwork.replay.Take;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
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
    /** Asking whether the output still works flushes it, so that is done only once in so many rows. */
    private static final int ROWS_PER_LOOK = 1000;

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

    @Option(names = "--out", paramLabel = "FILE", description = "Writes the trace there (.csv), whole or not at all.")
    private @Nullable Path file;

    @Mixin
    private Overrides overrides = new Overrides();

    @Override
    public Integer call() throws BadInputException, IOException {
        if (file != null && !TextFiles.hasEnding(file, ".csv")) {
            throw new BadInputException("Cannot write the trace as " + file + ". End the name in .csv.");
        }
        Settings settings = overrides.load(preset).settings();
        NamedTake named = Library.take(takeName);
        Level level = meshOptions
                .loadFor(named, levelName, spec.commandLine().getErr())
                .level();
        Take take = named.take();
        if (spawn != null) {
            take = take.from(Points.moved(take.spawnIn(level), spawn));
        }
        Runner runner = new Runner(settings, level, take);
        double seconds = take.duration();
        if (file == null) {
            PrintWriter out = spec.commandLine().getOut();
            play(runner, seconds, out, out::checkError);
        } else {
            TextFiles.stream(file, out -> play(runner, seconds, out, () -> false));
            spec.commandLine().getErr().println("Wrote " + file);
        }
        return 0;
    }

    /** Writes each row as it is played, until the take ends or nothing more can be written. */
    private void play(Runner runner, double seconds, Writer out, BooleanSupplier isBroken) throws IOException {
        out.write(TraceCsv.header());
        out.write(TraceCsv.row(runner::get));
        for (int row = 1; runner.isBefore(seconds); row++) {
            if (runner.tick().has(TickEvent.CRUSHED)) {
                spec.commandLine()
                        .getErr()
                        .println("footwork: The character was crushed at " + Decimals.fixed(runner.time(), 3)
                                + " s, and respawned.");
            }
            out.write(TraceCsv.row(runner::get));
            if (row % ROWS_PER_LOOK == 0 && isBroken.getAsBoolean()) {
                return;
            }
        }
    }
}
