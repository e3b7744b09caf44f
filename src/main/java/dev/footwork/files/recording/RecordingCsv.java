package dev.footwork.files.recording;

import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.CsvTable;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Range;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads a recording as a tracker, a game or a spreadsheet saved it. Columns are found by their names. */
public final class RecordingCsv {
    /** Fewer rows cannot show the shape of a jump. */
    private static final int LEAST_ROWS = 8;

    /** In seconds. Rows that are further apart on average miss a jump, and are likely in frames or milliseconds. */
    private static final double WIDEST_SPACING = 0.3;

    private static final double LONGEST = 600;
    private static final Range VALUES = new Range(-1e15, 1e15);

    /** What trackers and spreadsheets write where the point was lost. */
    private static final Set<String> MISSING = Set.of("", "nan", "na", "n/a", "#n/a", "null", "none", "-");

    /** A column that is read, and what one of its units is in seconds or metres. */
    private record Column(String name, int place, double factor) {}

    private final CsvTable table;
    private final Axes axes;
    private final List<Heading> headings;

    private RecordingCsv(CsvTable table, Axes axes) {
        this.table = table;
        this.axes = axes;
        headings = table.header().cells().stream().map(Heading::of).toList();
    }

    public static Recording read(Path file, Axes axes) throws BadInputException {
        CsvTable table = CsvTable.read(file, cell -> Heading.of(cell).isTime(), "Mend the row.")
                .orElseThrow(() -> new BadInputException(file + ", line 1: there is no header with a column \"time\""
                        + " or \"t\". Name the columns in a row above the numbers, as in time,x,y,z."));
        return new RecordingCsv(table, axes).read(file.toString());
    }

    private Recording read(String name) throws BadInputException {
        Column time = time();
        String up = axes.zUp() ? "z" : "y";
        Optional<Column> body = length("height");
        Optional<Column> height = body.isPresent() ? body : length(up);
        if (height.isEmpty()) {
            throw table.complaint(
                    table.header(),
                    "there is no column \"%s\" or \"height\". Give the column of heights one of those names."
                            .formatted(up));
        }
        Optional<Column> x = length("x");
        // A quarter turn about X takes Z to Y, and Y to -Z.
        Optional<Column> z = axes.zUp() ? length("y").map(y -> new Column(y.name, y.place, -y.factor)) : length("z");
        if (x.isEmpty() && z.isEmpty()) {
            z = length("distance").map(ahead -> new Column(ahead.name, ahead.place, -Math.abs(ahead.factor)));
        }
        List<double[]> rows = rows(List.of(Optional.of(time), filled(x), height, filled(z)));
        checkLength(name, rows);
        return new Recording(
                name,
                rows,
                (int) (filled(x).stream().count() + filled(z).stream().count()),
                body.isPresent());
    }

    private Column time() throws BadInputException {
        OptionalInt named = place("time");
        int place = named.isPresent() ? named.getAsInt() : place("t").orElseThrow();
        Heading heading = headings.get(place);
        double seconds = heading.seconds()
                .orElseThrow(() -> table.complaint(
                        table.header(), "the time is in \"" + heading.unit() + "\". Give it in s or ms."));
        return new Column(heading.name(), place, seconds);
    }

    private Optional<Column> length(String name) throws BadInputException {
        OptionalInt place = place(name);
        if (place.isEmpty()) {
            return Optional.empty();
        }
        Heading heading = headings.get(place.getAsInt());
        if (axes.metresPerUnit().isEmpty() && heading.metres().isEmpty()) {
            throw table.complaint(
                    table.header(),
                    "%s is in \"%s\". Give the metres in one of those as the scale.".formatted(name, heading.unit()));
        }
        double factor = axes.metresPerUnit().orElseGet(() -> heading.metres().orElseThrow());
        return Optional.of(new Column(name, place.getAsInt(), factor));
    }

    private OptionalInt place(String name) throws BadInputException {
        int[] found = IntStream.range(0, headings.size())
                .filter(place -> headings.get(place).name().equals(name))
                .toArray();
        if (found.length > 1) {
            throw table.complaint(
                    table.header(), "two columns are called \"" + name + "\". Keep the columns of one tracked point.");
        }
        return IntStream.of(found).findFirst();
    }

    /** A column with no number in it counts as not there. */
    private Optional<Column> filled(Optional<Column> column) {
        return column.filter(one -> table.rows().stream().anyMatch(row -> !isMissing(row, one)));
    }

    /** Passes over the rows in which the tracker lost the point. */
    private List<double[]> rows(List<Optional<Column>> columns) throws BadInputException {
        List<double[]> rows = new ArrayList<>();
        for (CsvTable.Row row : table.rows()) {
            table.refuseExtraCells(row, "If its numbers have decimal commas, save it with semicolons between cells.");
            if (columns.stream().flatMap(Optional::stream).noneMatch(column -> isMissing(row, column))) {
                double[] values = new double[columns.size()];
                for (int i = 0; i < values.length; i++) {
                    values[i] = columns.get(i).isPresent()
                            ? number(row, columns.get(i).get())
                            : 0;
                }
                add(row, values, rows);
            }
        }
        return rows;
    }

    /** A game that logs each frame, but moves only in each tick, repeats some rows. */
    private void add(CsvTable.Row row, double[] values, List<double[]> rows) throws BadInputException {
        if (rows.isEmpty() || values[0] > rows.get(rows.size() - 1)[0]) {
            rows.add(values);
        } else if (!Arrays.equals(values, rows.get(rows.size() - 1))) {
            throw table.complaint(
                    row,
                    "the time is not after the one above it. Keep one run in the file, sorted by time and with"
                            + " enough decimals to tell the rows apart.");
        }
    }

    private static boolean isMissing(CsvTable.Row row, Column column) {
        return column.place >= row.cells().size()
                || MISSING.contains(row.cells().get(column.place).toLowerCase(Locale.ROOT));
    }

    private double number(CsvTable.Row row, Column column) throws BadInputException {
        return column.factor * table.number(row, column.place, column.name, VALUES) + 0.0;
    }

    private static void checkLength(String name, List<double[]> rows) throws BadInputException {
        if (rows.size() < LEAST_ROWS) {
            throw new BadInputException("%s has %d rows with a time and a position, but a fit needs %d or more."
                    .formatted(name, rows.size(), LEAST_ROWS));
        }
        double duration = rows.get(rows.size() - 1)[0] - rows.get(0)[0];
        if (duration / (rows.size() - 1) > WIDEST_SPACING) {
            throw new BadInputException(("%s has a row only every %s s, which is too few to show a jump. Give the time"
                            + " in seconds, or call the column \"time (ms)\" if it is in milliseconds.")
                    .formatted(name, Decimals.fixed(duration / (rows.size() - 1), 1)));
        }
        if (duration > LONGEST) {
            throw new BadInputException("%s lasts %s s, but a fit takes %s s at most. Keep a part with a few jumps."
                    .formatted(name, Decimals.fixed(duration, 0), Decimals.shortest(LONGEST)));
        }
    }
}
