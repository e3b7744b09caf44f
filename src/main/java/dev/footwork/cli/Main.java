package dev.footwork.cli;

import dev.footwork.cli.console.ConsoleText;
import dev.footwork.cli.console.Output;
import dev.footwork.files.Library;
import dev.footwork.files.decode.Decoder;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.replay.TraceMemory;
import dev.footwork.workbench.Workbench;
import java.io.BufferedWriter;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The entry point. */
public final class Main {
    static final int NOT_MET = 1;
    static final int BAD_INPUT = 2;
    static final int FAULT = 70;

    private Main() {}

    public static void main(String[] args) throws InterruptedException {
        if (Decoder.isAskedFor(args)) {
            Decoder.main(args);
        }
        // Charts use AWT for fonts and pictures only, and must never look for a display.
        System.setProperty("java.awt.headless", "true");
        if (plainlyOpensTheWindow(args)) {
            WindowProcess.runInstead(args).ifPresent(System::exit);
            Workbench.warmUp();
        }
        // Java sets each of these properties only if its stream goes to a console.
        PrintWriter err =
                new PrintWriter(ConsoleText.writer(System.err, System.getProperty("sun.stderr.encoding")), true);
        Output out = new Output(new FileOutputStream(FileDescriptor.out));
        System.exit(execute(out, System.getProperty("sun.stdout.encoding"), err, args));
    }

    /** Whether that can be told without parsing the arguments. */
    private static boolean plainlyOpensTheWindow(String[] args) {
        for (String arg : args) {
            if (!Library.PRESETS.contains(arg) && !(arg.contains(".") && new File(arg).isFile())) {
                return false;
            }
        }
        return true;
    }

    /** Runs a command line, and returns its exit status. */
    static int execute(Output out, @Nullable String consoleEncoding, PrintWriter err, String... args) {
        PrintWriter text = new PrintWriter(new BufferedWriter(ConsoleText.writer(out, consoleEncoding)));
        int status = execute(text, err, args);
        text.flush();
        Optional<IOException> loss = out.loss();
        loss.ifPresent(cause -> err.println(
                "footwork: " + TextFiles.unwritable("the output", cause).getMessage()));
        err.flush();
        return loss.isPresent() ? BAD_INPUT : status;
    }

    private static int execute(PrintWriter out, PrintWriter err, String... args) {
        try {
            return WindowCommand.parser(!plainlyOpensTheWindow(args))
                    .setOut(out)
                    .setErr(err)
                    .setExpandAtFiles(false)
                    .setParameterExceptionHandler(Main::explainUsage)
                    .setExecutionExceptionHandler(Main::explainInput)
                    .setExecutionStrategy(Main::run)
                    .execute(args);
        } catch (OutOfMemoryError e) {
            err.println("footwork: This needs more than the "
                    + TraceMemory.ofThisJava().heapMegabytes()
                    + " MB of memory that Java has. Use smaller files, or give Java more with its option -Xmx.");
            return BAD_INPUT;
        }
    }

    private static int run(CommandLine.ParseResult parsed) {
        if (parsed.hasSubcommand()
                && !parsed.isUsageHelpRequested()
                && !parsed.isVersionHelpRequested()
                && !parsed.matchedArgs().isEmpty()) {
            parsed.commandSpec()
                    .commandLine()
                    .getErr()
                    .println("footwork: What stands before \"%s\" is for the window, and is ignored. Put it after."
                            .formatted(parsed.subcommand().commandSpec().name()));
        }
        return new CommandLine.RunLast().execute(parsed);
    }

    private static int explainUsage(CommandLine.ParameterException problem, String[] args) {
        CommandLine command = problem.getCommandLine();
        command.getErr()
                .println("footwork: %s. See '%s --help'."
                        .formatted(
                                problem.getMessage(), command.getCommandSpec().qualifiedName()));
        return BAD_INPUT;
    }

    private static int explainInput(Exception problem, CommandLine command, CommandLine.ParseResult parsed) {
        if (!(problem instanceof BadInputException || problem instanceof InvalidSettingException)) {
            command.getErr().println("footwork: This is a fault in Footwork. Please report it, with the lines below.");
            problem.printStackTrace(command.getErr());
            return FAULT;
        }
        command.getErr().println("footwork: " + problem.getMessage());
        return BAD_INPUT;
    }
}
