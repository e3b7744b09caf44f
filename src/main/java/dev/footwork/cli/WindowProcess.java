package dev.footwork.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * Runs the window in a second Java process, with options that halve its start. Neither a jar nor a packaged app can ask
 * for them itself, since one names a file of the user's.
 */
final class WindowProcess {
    /** This property is true in the second process. A user who sets it to false gets no second process. */
    private static final String MARK = "footwork.secondProcess";

    /**
     * Most code that is hot during the start never runs again. By default the optimising compiler would spend a whole
     * core on it, so it waits for code that stays hot, such as the motor.
     */
    private static final List<String> COMPILE_LATER = List.of(
            "-XX:Tier4InvocationThreshold=100000",
            "-XX:Tier4MinInvocationThreshold=10000",
            "-XX:Tier4CompileThreshold=200000",
            "-XX:Tier4BackEdgeThreshold=500000");

    /** What these hold is among the options that are passed on. */
    private static final List<String> OPTION_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

    private WindowProcess() {}

    /** Returns the second process's exit status, or nothing if this process should open the window itself. */
    static OptionalInt runInstead(String[] args) throws InterruptedException {
        String mark = System.getProperty(MARK);
        if (mark != null) {
            if (Boolean.parseBoolean(mark)) {
                ClassArchive.discardIfRefused();
                endWithTheFirstProcess();
            }
            return OptionalInt.empty();
        }
        List<String> options = ManagementFactory.getRuntimeMXBean().getInputArguments();
        for (String option : options) {
            if (option.startsWith("-agent") || option.startsWith("-javaagent")) {
                // A debugger or a profiler wants the window in the process that it watches.
                return OptionalInt.empty();
            }
        }
        try {
            return OptionalInt.of(run(new ClassArchive(JAVA), options, args));
        } catch (IOException e) {
            // The window opens all the same, only more slowly.
            return OptionalInt.empty();
        }
    }

    private static int run(ClassArchive archive, List<String> options, String[] args)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(JAVA.toString(), "-D" + MARK + "=true"));
        command.addAll(COMPILE_LATER);
        command.addAll(archive.options());
        command.addAll(options);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO().redirectInput(ProcessBuilder.Redirect.PIPE);
        builder.environment().keySet().removeAll(OPTION_VARIABLES);
        Process window = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(archive::makeIfMissing));
        return window.waitFor();
    }

    /** Standard input is a pipe from the first process, so it ends however that process does. */
    private static void endWithTheFirstProcess() {
        Thread watcher = new Thread(() -> {
            try {
                System.in.transferTo(OutputStream.nullOutputStream());
                Runtime.getRuntime().halt(Main.FAULT);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        watcher.setDaemon(true);
        watcher.start();
    }
}
