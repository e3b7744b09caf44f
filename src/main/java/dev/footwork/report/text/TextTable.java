package dev.footwork.report.text;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Lays out text in columns for a terminal. The first column is aligned left, and the others right. */
public final class TextTable {
    private static final String GUTTER = "   ";

    private final List<List<String>> rows = new ArrayList<>();

    /** A name from a file must not be able to break a row, steer a terminal, or make XML unreadable. */
    public static String oneLine(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC).replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]", " ");
    }

    public void add(List<String> cells) {

        rows.add(cells.stream().map(TextTable::oneLine).toList());
    }

    public void add(String... cells) {
        add(List.of(cells));
    }

    public List<String> lines() {
        return rows.stream().map(this::line).toList();
    }

    private String line(List<String> row) {
        StringJoiner line = new StringJoiner(GUTTER);
        for (int column = 0; column < row.size(); column++) {
            String padding = " ".repeat(width(column) - row.get(column).length());
            line.add(column == 0 ? row.get(column) + padding : padding + row.get(column));
        }
        return line.toString().stripTrailing();
    }

    private int width(int column) {
        return rows.stream()
                .filter(row -> column < row.size())
                .mapToInt(row -> row.get(column).length())
                .max()
                .orElse(0);
    }
}
