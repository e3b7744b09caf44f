package dev.footwork.files;

import dev.footwork.motor.settings.Decimals;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Sides;
import dev.footwork.replay.Trace;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A trace as CSV: a header, and then its rows. */
public final class TraceCsv {
    private static final int DECIMALS = 6;

    private TraceCsv() {}

    public static void write(Trace trace, PrintWriter out) {
        out.print(line(Channel::columnName));
        IntStream.range(0, trace.rows()).forEach(row -> out.print(line(channel -> cell(trace, channel, row))));
    }

    /** A's rows and then B's, each after its side and its preset's name. */
    public static String ofBoth(Sides<String> names, Sides<Trace> traces) {
        StringBuilder text = new StringBuilder("side,preset,").append(line(Channel::columnName));
        traces.forEach((side, trace) -> {
            String lead = side + "," + asText(names.get(side)) + ",";
            IntStream.range(0, trace.rows())
                    .forEach(row -> text.append(lead).append(line(channel -> cell(trace, channel, row))));
        });
        return text.toString();
    }

    /** A spreadsheet runs or converts a cell that does not start with a letter, unless an apostrophe comes first. */
    public static String asText(String name) {
        String flat = name.replaceAll("\\p{Cc}", " ");
        boolean plain = !flat.isEmpty() && Character.isLetter(flat.codePointAt(0));
        return "\"" + (plain ? "" : "'") + flat.replace("\"", "\"\"") + "\"";
    }

    private static String line(Function<Channel, String> cell) {
        return Channel.NAMED.stream().map(cell).collect(Collectors.joining(",", "", "\n"));
    }

    private static String cell(Trace trace, Channel channel, int row) {
        return switch (channel) {
            case STATE -> trace.support(row).name().toLowerCase(Locale.ROOT);
            case PHASE -> trace.phase(row).name().toLowerCase(Locale.ROOT);
            default -> Decimals.fixed(trace.get(channel, row), DECIMALS);
        };
    }
}
