package dev.footwork.files;

import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Channel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.ObjectUtils;

/** Reads a trace that a game wrote, or that a spreadsheet saved again. Columns are found by their names. */
public final class GameTraceCsv {
    private static final List<Channel> REQUIRED = List.of(Channel.TIME, Channel.X, Channel.Y, Channel.Z);
    private static final List<Channel> OPTIONAL =
            List.of(Channel.HEIGHT, Channel.VERTICAL_VELOCITY, Channel.SPEED, Channel.LEG_DEPTH, Channel.FACING);

    /** The cell that names the time shows which line is the header, and what stands between its cells. */
    private static final Pattern TIME_CELL =
            Pattern.compile("(?im)(?:^|([,;\\t]))[ \"]{0,9}time[ \"]{0,9}(?:([,;\\t])|$)");

    private static final Range VALUES = new Range(-1e6, 1e6);

    private final Path file;
    private final String delimiter;
    private final Map<Channel, Integer> places = new EnumMap<>(Channel.class);
    private final List<double[]> rows = new ArrayList<>();
    private int width;
    private long line;

    private GameTraceCsv(Path file, String delimiter) {
        this.file = file;
        this.delimiter = delimiter;
    }

    public static GameTrace read(Path file) throws BadInputException {
        String text = TextFiles.read(file);
        Matcher time = TIME_CELL.matcher(text);
        if (!time.find()) {
            throw new BadInputException(file + ", line 1: there is no header with a column \"time\", so this is not"
                    + " a trace. Choose the CSV file that the game recorded.");
        }
        String delimiter = ObjectUtils.firstNonNull(time.group(2), time.group(1), ",");
        return new GameTraceCsv(file, delimiter).parse(text);
    }

    private GameTrace parse(String text) throws BadInputException {
        CSVFormat format = CSVFormat.EXCEL
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .setLenientEof(false)
                .get();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord cells : parser) {
                line = parser.getCurrentLineNumber();
                take(cells.stream().map(String::strip).toList());
            }
        } catch (IOException | UncheckedIOException e) {
            line++;
            throw complaint("a quotation mark is never closed. Remove it, or record again.");
        }
        if (rows.size() < 2) {
            throw complaint("the trace ends before its first tick. Record again.");
        }
        return new GameTrace(columns());
    }

    /** Passes over empty lines, and over any title above the header. */
    private void take(List<String> cells) throws BadInputException {
        if (places.isEmpty()) {
            if (cells.stream().anyMatch(Channel.TIME.columnName()::equalsIgnoreCase)) {
                readHeader(cells);
            }
        } else if (usedWidth(cells) > 0) {
            readRow(cells);
        }
    }

    private void readHeader(List<String> names) throws BadInputException {
        width = usedWidth(names);
        for (Channel channel :
                Stream.concat(REQUIRED.stream(), OPTIONAL.stream()).toList()) {
            int[] found = IntStream.range(0, width)
                    .filter(place -> isNameOf(channel, names.get(place)))
                    .toArray();
            if (found.length > 1) {
                throw complaint("two columns are called \"" + channel.columnName() + "\". Remove one of them.");
            } else if (found.length == 1) {
                places.put(channel, found[0]);
            } else if (REQUIRED.contains(channel)) {
                throw complaint("there is no column \"" + channel.columnName()
                        + "\". A trace needs time, x, y and z, so put it back or record again.");
            }
        }
    }

    private static boolean isNameOf(Channel channel, String name) {
        return name.replaceAll("[\\h_-]", "").equalsIgnoreCase(channel.columnName());
    }

    private void readRow(List<String> cells) throws BadInputException {
        if (cells.size() < width || usedWidth(cells) > width) {
            throw complaint("the header has %d cells, but this row has %d. Mend the row, or record again."
                    .formatted(width, usedWidth(cells)));
        }
        double[] row = new double[Channel.ALL.size()];
        for (Map.Entry<Channel, Integer> place : places.entrySet()) {
            row[place.getKey().ordinal()] = number(place.getKey(), cells.get(place.getValue()));
        }
        checkTime(row[Channel.TIME.ordinal()]);
        rows.add(row);
    }

    /** A spreadsheet parts cells with semicolons just where the comma is the decimal mark, so 1,234 is no thousand. */
    private double number(Channel channel, String cell) throws BadInputException {
        try {
            return VALUES.parse(channel.columnName(), delimiter.equals(";") ? cell.replace(',', '.') : cell);
        } catch (InvalidSettingException e) {
            throw complaint(e.getMessage());
        }
    }

    private void checkTime(double time) throws BadInputException {
        if (rows.isEmpty() && time != 0) {
            throw complaint("the first time is %s, but a trace starts at 0. Put the first rows back, or record again."
                    .formatted(Decimals.shortest(time)));
        }
        if (!rows.isEmpty() && time <= rows.get(rows.size() - 1)[Channel.TIME.ordinal()]) {
            throw complaint("the time %s is not after the one above it. Keep one run in the file, sorted by time."
                    .formatted(Decimals.shortest(time)));
        }
    }

    private Map<Channel, double[]> columns() {
        return places.keySet().stream()
                .collect(Collectors.toMap(
                        channel -> channel,
                        channel -> rows.stream()
                                .mapToDouble(row -> row[channel.ordinal()])
                                .toArray()));
    }

    /** A spreadsheet may add empty cells to the end of a row. */
    private static int usedWidth(List<String> cells) {
        int used = cells.size();
        while (used > 0 && cells.get(used - 1).isEmpty()) {
            used--;
        }
        return used;
    }

    private BadInputException complaint(String message) {
        return new BadInputException(file + ", line " + line + ": " + message);
    }
}
