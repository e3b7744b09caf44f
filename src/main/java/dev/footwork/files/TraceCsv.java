package dev.footwork.files;

import dev.footwork.motor.settings.Decimals;
import dev.footwork.replay.Channel;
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
