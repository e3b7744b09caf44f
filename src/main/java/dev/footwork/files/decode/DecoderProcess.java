package dev.footwork.files.decode;

import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Runs a job in a process of its own, since native code can crash or hang on a damaged file, and cannot be cancelled.
 *
 * @param file where the job's bytes are from, for messages
 * @param format what they are called, such as "Draco"
 */
public record DecoderProcess(Path file, String format) {
    private static final long MILLISECONDS_PER_REPORT = 20;
    private static final long MOST_SECONDS = 300;

    /** The libraries report no progress. The share creeps toward 1, and is a half after this long. */
    private static final double HALFWAY_SECONDS = 2;

    /** A crash leaves no report or core dump behind. A packaged app's launcher takes options only from a variable. */
    private static final String JAVA_OPTIONS =
            "-XX:+SuppressFatalErrorMessage -XX:-CreateCoredumpOnCrash -XX:+UseSerialGC -XX:TieredStopAtLevel=1"
                    + " -XX:MaxRAMPercentage=50 -XX:-UsePerfData";

    public <T extends Serializable> T run(Job<T> job, Progress progress) throws BadInputException {
        try {
            Path folder = Files.createTempDirectory("footwork-decoder").toAbsolutePath();
            // Ctrl+C skips the block below. Java then removes these in the reverse order.
            filesOf(folder, "", Decoder.JOB, Decoder.BEGUN, Decoder.RESULT).forEach(File::deleteOnExit);
            try {
                Decoder.write(folder.resolve(Decoder.JOB), job);
                check(await(start(folder), progress), folder);
                @SuppressWarnings("unchecked") // The decoder wrote what this job returned.
                T result = (T) Decoder.read(folder.resolve(Decoder.RESULT));
                return result;
            } finally {
                filesOf(folder, Decoder.JOB, Decoder.BEGUN, Decoder.RESULT, "").forEach(File::delete);
            }
        } catch (IOException e) {
            throw noDisk();
        }
    }

    private static Stream<File> filesOf(Path folder, String... names) {
        return Stream.of(names).map(name -> folder.resolve(name).toFile());
    }

    private Process start(Path folder) throws BadInputException {
        List<String> command = new ArrayList<>(program());
        command.addAll(List.of(
                Decoder.FLAG,
                folder.toString(),
                Long.toString(ProcessHandle.current().pid())));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        // A launcher that inherits the last of these takes itself for its own second stage, and skips its set-up.
        builder.environment().keySet().removeAll(List.of("JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "_JPACKAGE_LAUNCHER"));
        builder.environment().put("JAVA_TOOL_OPTIONS", JAVA_OPTIONS);
        try {
            return builder.start();
        } catch (IOException e) {
            throw noDecoder();
        }
    }

    /** The packaged app has no java command on Windows and macOS. */
    private static List<String> program() {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        String launcher = System.getProperty("jpackage.app-path");
        return launcher != null && !Files.isExecutable(java)
                ? List.of(launcher)
                : List.of(java.toString(), "-cp", System.getProperty("java.class.path"), Decoder.class.getName());
    }

    private int await(Process decoder, Progress progress) throws BadInputException {
        try {
            for (long waited = 0;
                    !decoder.waitFor(MILLISECONDS_PER_REPORT, TimeUnit.MILLISECONDS);
                    waited += MILLISECONDS_PER_REPORT) {
                double seconds = waited / 1000.0;
                progress.reach(seconds / (seconds + HALFWAY_SECONDS));
                if (seconds > MOST_SECONDS) {
                    throw new BadInputException("%s was not decoded within %d s. Export it again, or less of it."
                            .formatted(file, MOST_SECONDS));
                }
            }
            return decoder.exitValue();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            end(decoder);
        }
    }

    /** A launcher may have started a process of its own. The files cannot be removed while they are in use. */
    private static void end(Process decoder) {
        if (decoder.isAlive()) {
            decoder.descendants().forEach(ProcessHandle::destroyForcibly);
            decoder.destroyForcibly().onExit().join();
        }
    }

    private void check(int status, Path folder) throws BadInputException {
        switch (status) {
            case Decoder.DONE -> {}
            case Decoder.NO_DISK -> throw noDisk();
            case Decoder.NO_LIBRARY -> throw noDecoder();
            case Decoder.NO_MEMORY ->
                throw new BadInputException(file + " needs more memory than there is. Export less of it.");
            default ->
                throw Files.exists(folder.resolve(Decoder.BEGUN))
                        ? new BadInputException("%s is damaged: its %s data cannot be decoded. Export it again."
                                .formatted(file, format))
                        : noDecoder();
        }
    }

    private BadInputException noDecoder() {
        return new BadInputException(("%s needs the %s decoder, which this copy of Footwork cannot run here. Use a"
                        + " Footwork that was built for this system, or export the level as uncompressed glTF.")
                .formatted(file, format));
    }

    private BadInputException noDisk() {
        return new BadInputException("%s cannot be decoded, because the folder %s is full or cannot be written to."
                        .formatted(file, System.getProperty("java.io.tmpdir"))
                + " Make room there.");
    }
}
