package dev.footwork.files;

import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.CsvTable;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Channel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a trace that a game wrote, or that a spreadsheet saved again. Columns are found by their names. */
public final class GameTraceCsv {
    private static final List<Channel> REQUIRED = List.of(Channel.TIME, Channel.X, Channel.Y, Channel.Z);
    private static final List<Channel> OPTIONAL =
            List.of(Channel.HEIGHT, Channel.VERTICAL_VELOCITY, Channel.SPEED, Channel.LEG_DEPTH, Channel.FACING);

    private static final Range VALUES = new Range(-1e6, 1e6);

    private final CsvTable table;
    private final Map<Channel, Integer> places = new EnumMap<>(Channel.class);
    private final List<double[]> rows = new ArrayList<>();

    private GameTraceCsv(CsvTable table) {
        this.table = table;
    }

    public static GameTrace read(Path file) throws BadInputException {
        CsvTable table = CsvTable.read(file, Channel.TIME.columnName()::equalsIgnoreCase, "Remove it, or record again.")
                .orElseThrow(
                        () -> new BadInputException(file + ", line 1: there is no header with a column \"time\", so"
                                + " this is not a trace. Choose the CSV file that the game recorded."));
        return new GameTraceCsv(table).parse();
    }

    private GameTrace parse() throws BadInputException {
        CsvTable.Row last = table.header();
        readHeader(last);
        for (CsvTable.Row row : table.rows()) {
            readRow(row);
            last = row;
        }
        if (rows.size() < 2) {
            throw table.complaint(last, "the trace ends before its first tick. Record again.");
        }
        return new GameTrace("Game", columns());
    }

    private void readHeader(CsvTable.Row header) throws BadInputException {
        List<String> names = header.cells();
        for (Channel channel :
                Stream.concat(REQUIRED.stream(), OPTIONAL.stream()).toList()) {
            int[] found = IntStream.range(0, names.size())
                    .filter(place -> isNameOf(channel, names.get(place)))
                    .toArray();
            if (found.length > 1) {
                throw table.complaint(
                        header, "two columns are called \"" + channel.columnName() + "\". Remove one of them.");
            } else if (found.length == 1) {
                places.put(channel, found[0]);
            } else if (REQUIRED.contains(channel)) {
                throw table.complaint(
                        header,
                        "there is no column \"" + channel.columnName()
                                + "\". A trace needs time, x, y and z, so put it back or record again.");
            }
        }
    }

    private static boolean isNameOf(Channel channel, String name) {
        return name.replaceAll("[\\h_-]", "").equalsIgnoreCase(channel.columnName());
    }

    private void readRow(CsvTable.Row cells) throws BadInputException {
        int width = table.header().usedWidth();
        if (cells.cells().size() < width || cells.usedWidth() > width) {
            throw table.wrongWidth(cells, "Mend the row, or record again.");
        }
        double[] row = new double[Channel.ALL.size()];
        for (Map.Entry<Channel, Integer> place : places.entrySet()) {
            Channel channel = place.getKey();
            row[channel.ordinal()] = table.number(cells, place.getValue(), channel.columnName(), VALUES);
        }
        checkTime(cells, row[Channel.TIME.ordinal()]);
        rows.add(row);
    }

    private void checkTime(CsvTable.Row row, double time) throws BadInputException {
        if (rows.isEmpty() && time != 0) {
            throw table.complaint(
                    row,
                    "the first time is %s, but a trace starts at 0. Put the first rows back, or record again."
                            .formatted(Decimals.shortest(time)));
        }
        if (!rows.isEmpty() && time <= rows.get(rows.size() - 1)[Channel.TIME.ordinal()]) {
            throw table.complaint(
                    row,
                    "the time %s is not after the one above it. Keep one run in the file, sorted by time."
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
}
