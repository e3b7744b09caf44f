package dev.footwork.files.decode;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The process that {@link DecoderProcess} starts. It reads a job from a folder, and leaves the result there. Pipes
 * would not do, because Java and the libraries may write to them too.
 */
public final class Decoder {
    /** The first argument. By it, a packaged app's launcher is told to be the decoder. */
    static final String FLAG = "--be-the-mesh-decoder";

    static final String JOB = "job";
    static final String RESULT = "result";

    /** This file is there once the job has been read, so a later end is the job's doing. */
    static final String BEGUN = "begun";

    static final int DONE = 0;
    static final int DAMAGED = 10;
    static final int NO_LIBRARY = 11;
    static final int NO_MEMORY = 12;
    static final int NO_DISK = 13;

    private static final ObjectInputFilter OWN_TYPES = ObjectInputFilter.Config.createFilter(
            "dev.footwork.files.decode.*;org.joml.Matrix4d;java.lang.*;java.util.*;!*");

    private Decoder() {}

    public static boolean isAskedFor(String[] args) {
        return args.length == 3 && args[0].equals(FLAG);
    }

    /** Takes the flag, the folder, and the id of the process that waits. It never returns. */
    public static void main(String[] args) {
        ProcessHandle.of(Long.parseLong(args[2])).ifPresent(Decoder::endWith);
        Runtime.getRuntime().halt(work(Path.of(args[1])));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing comes after a halt.
    private static void endWith(ProcessHandle waiting) {
        waiting.onExit().thenRun(() -> Runtime.getRuntime().halt(DAMAGED));
    }

    private static int work(Path folder) {
        try {
            Job<?> job = (Job<?>) read(folder.resolve(JOB));
            Files.createFile(folder.resolve(BEGUN));
            return run(job, folder.resolve(RESULT));
        } catch (IOException e) {
            return NO_DISK;
        } catch (LinkageError e) {
            return NO_LIBRARY;
        } catch (OutOfMemoryError e) {
            return NO_MEMORY;
        }
    }

    private static int run(Job<?> job, Path resultFile) throws IOException {
        Object result;
        try {
            result = job.run();
        } catch (IOException | RuntimeException e) {
            return DAMAGED;
        }
        write(resultFile, result);
        return DONE;
    }

    static void write(Path file, Object value) throws IOException {
        try (ObjectOutputStream out = new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            out.writeObject(value);
        }
    }

    static Object read(Path file) throws IOException {
        try (ObjectInputStream in = new ObjectInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            in.setObjectInputFilter(OWN_TYPES);
            return in.readObject();
        } catch (ClassNotFoundException e) {
            throw new IOException(e);
        }
    }
}
