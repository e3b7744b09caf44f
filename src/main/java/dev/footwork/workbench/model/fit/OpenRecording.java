package dev.footwork.workbench.model.fit;

import dev.footwork.files.GameRecording;
import dev.footwork.files.TakeFile;
import dev.footwork.files.recording.Axes;
import dev.footwork.files.recording.Recording;
import dev.footwork.files.recording.RecordingCsv;
import dev.footwork.files.text.BadInputException;
import dev.footwork.lab.fit.Fitter;
import dev.footwork.replay.Take;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/**
 * A recording that was opened to fit to.
 *
 * @param given the take that lay beside it, if there was one
 */
public record OpenRecording(Path file, Axes axes, Recording recording, Optional<Take> given, Fitter.Preview preview) {
    /** The ways to read a file that cannot be read as it stands: in pixels, or with no y. */
    private static final List<Axes> FALLBACKS =
            List.of(new Axes(OptionalDouble.of(1), false), new Axes(OptionalDouble.empty(), true));

    static OpenRecording read(Path file, Axes axes) throws BadInputException {
        Path takeFile = GameRecording.takeFileOf(file);
        Optional<Take> given = Files.exists(takeFile)
                ? Optional.of(TakeFile.read(takeFile).take()).map(take -> new Take(take.duration(), take.keys(), null))
                : Optional.empty();
        Recording recording = RecordingCsv.read(file, axes);
        return new OpenRecording(file, axes, recording, given, Fitter.preview(recording, given));
    }

    /**
     * The scale and the axes can be set only once a recording is on show. So one that needs them opens with a guess,
     * and {@code doubted} is told why.
     */
    static OpenRecording readSomehow(Path file, Consumer<String> doubted) throws BadInputException {
        try {
            return read(file, Axes.AS_WRITTEN);
        } catch (BadInputException asWritten) {
            for (Axes axes : FALLBACKS) {
                try {
                    OpenRecording opened = read(file, axes);
                    doubted.accept(
                            axes.zUp()
                                    ? opened.name() + " has no column y, so z is taken to be up."
                                    : asWritten.getMessage());
                    return opened;
                } catch (BadInputException alsoThatWay) {
                    asWritten.addSuppressed(alsoThatWay);
                }
            }
            throw asWritten;
        }
    }

    public String name() {
        return String.valueOf(file.getFileName());
    }
}
