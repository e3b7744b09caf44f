package dev.footwork.files;

import dev.footwork.files.text.BadInputException;
import dev.footwork.motor.settings.Decimals;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a game recorded: the player's input, and what its character did with that. */
public record GameRecording(NamedTake take, GameTrace trace) {
    public static final String ENDING = ".csv";
    private static final String TAKE_ENDING = ".take.json";

    /** A trace ends on a tick and a take need not, so their lengths in seconds may differ by a slow tick. */
    private static final double SLACK = 0.1;

    /** Where the take that goes with a CSV file would be. */
    public static Path takeFileOf(Path traceFile) {
        return traceFile.resolveSibling(
                String.valueOf(traceFile.getFileName()).replaceFirst("\\.[^.]*$", "") + TAKE_ENDING);
    }

    /** Reads NAME.csv, and NAME.take.json beside it. */
    public static GameRecording read(Path traceFile) throws BadInputException {
        GameTrace trace = GameTraceCsv.read(traceFile);
        Path takeFile = takeFileOf(traceFile);
        if (!Files.exists(takeFile)) {
            throw new BadInputException("%s has no take beside it. Put the take that was recorded with it there, as %s."
                    .formatted(traceFile, takeFile.getFileName()));
        }
        NamedTake take = TakeFile.read(takeFile);
        if (Math.abs(take.take().duration() - trace.duration()) > SLACK) {
            throw new BadInputException(
                    "%s ends at %s s, but %s lasts %s s. Use both files of one recording, whole, or record again."
                            .formatted(
                                    traceFile,
                                    Decimals.fixed(trace.duration(), 2),
                                    takeFile.getFileName(),
                                    Decimals.fixed(take.take().duration(), 2)));
        }
        return new GameRecording(take, trace);
    }
}
