package dev.footwork.files.text;

import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Range;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;

/** The header and the rows of a CSV file, with commas, semicolons or tabs, and with any title above the header. */
public final class CsvTable {
    private static final String DELIMITERS = ",;\t";

    /** Such a number has its comma before the decimals, for it cannot be between thousands. */
    private static final Pattern DECIMAL_COMMA =
            Pattern.compile("[+-]?(0,\\d+|\\d+,(\\d{1,2}|\\d{4,}))([eE][+-]?\\d+)?");

    /** The cells of a line, without the spaces around them. */
    public record Row(long line, List<String> cells) {
        /** A spreadsheet may add empty cells to the end of a row. */
        public int usedWidth() {
            int used = cells.size();
            while (used > 0 && cells.get(used - 1).isEmpty()) {
                used--;
            }
            return used;
        }
    }

    private final Path file;
    private final Row header;
    private final List<Row> rows;
    private final boolean hasDecimalCommas;

    /** A spreadsheet parts cells with semicolons just where the comma is the decimal mark, so 1,234 is no thousand. */
    private CsvTable(Path file, String delimiter, Row header, List<Row> rows) {
        this.file = file;
        this.header = header;
        this.rows = rows;
        hasDecimalCommas = delimiter.equals(";")
                || rows.stream().flatMap(row -> row.cells.stream()).anyMatch(DECIMAL_COMMA.asMatchPredicate());
    }

    /**
     * The header is the first line with a cell that names the time. It is empty if there is no such line.
     *
     * @param mend what to do about a quotation mark that is never closed
     */
    public static Optional<CsvTable> read(Path file, Predicate<String> namesTime, String mend)
            throws BadInputException {
        String text = TextFiles.read(file);
        Optional<String> delimiter = text.lines()
                .flatMap(line -> delimiterOf(line, namesTime).stream())
                .findFirst();
        if (delimiter.isEmpty()) {
            return Optional.empty();
        }
        List<Row> lines = parse(file, text, delimiter.get(), mend).stream()
                .dropWhile(row -> row.cells.stream().noneMatch(namesTime))
                .filter(row -> row.usedWidth() > 0)
                .toList();
        return lines.stream()
                .findFirst()
                .map(header -> new CsvTable(file, delimiter.get(), header, lines.subList(1, lines.size())));
    }

    /** Of the marks that set the time's cell apart, the one that makes most cells. */
    private static Optional<String> delimiterOf(String line, Predicate<String> namesTime) {
        return DELIMITERS
                .chars()
                .mapToObj(Character::toString)
                .filter(mark -> Stream.of(StringUtils.split(line, mark))
                        .map(cell -> trimmed(cell.replace('"', ' ')))
                        .anyMatch(namesTime))
                .max(Comparator.comparingInt(mark -> StringUtils.countMatches(line, mark)));
    }

    private static List<Row> parse(Path file, String text, String delimiter, String mend) throws BadInputException {
        CSVFormat format = CSVFormat.EXCEL
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .setLenientEof(false)
                .get();
        List<Row> rows = new ArrayList<>();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord cells : parser) {
                rows.add(new Row(
                        parser.getCurrentLineNumber(),
                        cells.stream().map(CsvTable::trimmed).toList()));
            }
        } catch (IOException | UncheckedIOException e) {
            long line = rows.isEmpty() ? 1 : rows.get(rows.size() - 1).line + 1;
            throw new BadInputException(file + ", line " + line + ": a quotation mark is never closed. " + mend, e);
        }
        return rows;
    }

    private static String trimmed(String cell) {
        return StringUtils.strip(cell.strip(), " \u00a0");
    }

    public Row header() {
        return header;
    }

    /** Those under the header that are not empty. */
    public List<Row> rows() {
        return rows;
    }

    /** A failure's message calls the cell {@code subject}. */
    public double number(Row row, int place, String subject, Range range) throws BadInputException {
        String cell = row.cells.get(place);
        try {
            return range.parse(subject, hasDecimalCommas && !cell.contains(".") ? cell.replace(',', '.') : cell);
        } catch (InvalidSettingException e) {
            throw complaint(row, e.getMessage());
        }
    }

    public void refuseExtraCells(Row row, String mend) throws BadInputException {
        if (row.usedWidth() > header.usedWidth()) {
            throw wrongWidth(row, mend);
        }
    }

    public BadInputException wrongWidth(Row row, String mend) {
        return complaint(
                row,
                "the header has %d cells, but this row has %d. %s"
                        .formatted(header.usedWidth(), row.usedWidth(), mend));
    }

    public BadInputException complaint(Row row, String message) {
        return new BadInputException(file + ", line " + row.line + ": " + message);
    }
}
