package dev.footwork.cli;

import dev.footwork.files.FileKind;
import dev.footwork.files.LevelSource;
import dev.footwork.files.Library;
import dev.footwork.files.LoadedLevel;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Spelling;
import dev.footwork.geometry.Progress;
import dev.footwork.lab.PressWindow;
import dev.footwork.motor.settings.Preset;
import dev.footwork.replay.Sides;
import dev.footwork.workbench.FirstLevel;
import dev.footwork.workbench.NoWindowException;
import dev.footwork.workbench.Workbench;
import dev.footwork.workspace.Workspace;
import dev.footwork.workspace.WorkspaceFile;
import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The command with no name: it opens the window, or compares the two presets where no window can open. */
@Command(
        name = "footwork",
        description = {
            "Tunes how a 3D character moves. With no command, opens the window on A and B, or as it was left.",
            "A preset, level or take is a built-in name or a file's path."
        },
        mixinStandardHelpOptions = true,
        versionProvider = Version.class,
        exitCodeListHeading = "Exit status:%n",
        exitCodeList = {
            "0:done",
            "1:a check broke, or a target was not met",
            "2:bad input, or output that could not be written"
        })
final class WindowCommand implements Callable<Integer> {
    private static final List<Class<?>> COMMANDS = List.of(
            RunCommand.class,
            MeasureCommand.class,
            CompareCommand.class,
            SolveCommand.class,
            FitCommand.class,
            SweepCommand.class,
            SheetCommand.class,
            CheckCommand.class,
            ReachCommand.class,
            LevelCommand.class,
            ImportCommand.class,
            ExportCommand.class,
            SchemaCommand.class);

    @Spec
    private CommandSpec spec;

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "A",
            defaultValue = "impulse",
            description = "The left preset, or a workspace. Default: ${DEFAULT-VALUE}.")
    private String first;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "B",
            defaultValue = "crouch",
            description = "The right preset. Default: ${DEFAULT-VALUE}.")
    private String second;

    @Option(names = "--level", paramLabel = "LEVEL", description = "A built-in name or a file. Default: course.")
    private String level = "course";

    @Mixin
    private MeshOptions meshOptions = new MeshOptions();

    @Mixin
    private Overrides overrides = new Overrides();

    /** Reading the other commands' options takes a good part of the window's start, so they can be left out. */
    static CommandLine parser(boolean withCommands) {
        CommandLine parser = new CommandLine(new WindowCommand());
        if (withCommands) {
            COMMANDS.forEach(parser::addSubcommand);
        }
        return parser;
    }

    @Override
    public Integer call() throws BadInputException {
        refuseMistypedCommand();
        PrintWriter err = spec.commandLine().getErr();
        Optional<Workspace> workspace = workspace();
        Sides<Preset> presets = workspace.isPresent()
                ? workspace.get().presets()
                : new Sides<>(overrides.load(first), overrides.load(second));
        FirstLevel firstLevel =
                new AdvisedLevel(workspace.isPresent() ? workspace.get().level() : meshOptions.find(level), err);
        try {
            if (workspace.isPresent()) {
                Workbench.open(workspace.get(), firstLevel);
            } else {
                boolean resumes =
                        spec.commandLine().getParseResult().matchedArgs().isEmpty();
                Workbench.open(presets, new Sides<>(first, second), firstLevel, resumes);
            }
        } catch (NoWindowException e) {
            // A broken level is bad input, with or without a window.
            firstLevel.load(Progress.UNWATCHED);
            err.println("footwork: " + e.getMessage() + " Comparing the presets here instead.");
            CompareCommand.print(presets, CompareCommand.measure(presets, PressWindow.DEFAULT), spec.commandLine());
        }
        return 0;
    }

    private record AdvisedLevel(LevelSource source, PrintWriter err) implements FirstLevel {
        @Override
        public LoadedLevel load(Progress progress) throws BadInputException {
            return MeshOptions.load(source, progress, err);
        }
    }

    /** The workspace that stands in place of A, if one does. */
    private Optional<Workspace> workspace() throws BadInputException {
        if (Library.isBuiltInPreset(first)
                || !new File(first).isFile()
                || FileKind.of(Path.of(first)) != FileKind.WORKSPACE) {
            return Optional.empty();
        }
        if (spec.commandLine().getParseResult().matchedArgs().size() > 1) {
            throw new BadInputException(
                    first + " is a workspace, which holds both presets and the level. Give it alone.");
        }
        return Optional.of(WorkspaceFile.read(Path.of(first)));
    }

    /** A mistyped command arrives here as the name of preset A. */
    private void refuseMistypedCommand() throws BadInputException {
        if (spec.subcommands().isEmpty()) {
            return;
        }
        String nearest = Spelling.nearest(first, spec.subcommands().keySet());
        if (Spelling.isSlipOf(first, nearest) && !new File(first).exists()) {
            throw new BadInputException(
                    "\"%s\" is no command, preset or file. Did you mean the command '%s'?".formatted(first, nearest));
        }
    }
}
