package dev.footwork.cli;

import dev.footwork.files.Library;
import dev.footwork.files.decode.Decoder;
import dev.footwork.files.text.BadInputException;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.workbench.Workbench;
import java.io.BufferedWriter;
import java.io.File;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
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
        PrintWriter out =
                new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8)));
        PrintWriter err = new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8), true);
        System.exit(execute(out, err, args));
    }

    /** Whether that can be told without parsing the arguments, which takes a good part of the window's start. */
    private static boolean plainlyOpensTheWindow(String[] args) {
        for (String arg : args) {
            if (!Library.PRESETS.contains(arg) && !(arg.contains(".") && new File(arg).isFile())) {
                return false;
            }
        }
        return true;
    }

    /** Runs a command line, and returns its exit status. */
    static int execute(PrintWriter out, PrintWriter err, String... args) {
        int status = new CommandLine(new WindowCommand())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler(Main::explainUsage)
                .setExecutionExceptionHandler(Main::explainInput)
                .setExecutionStrategy(Main::run)
                .execute(args);
        out.flush();
        err.flush();
        return status;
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
