package dev.footwork.files;

import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.state.MoveKind;
import dev.footwork.motor.state.Phase;
import dev.footwork.mover.Support;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.replay.Trace;
import java.io.IOException;
import java.io.Writer;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** A trace as CSV: a header, and then its rows. */
public final class TraceCsv {
    private static final int DECIMALS = 6;

    private TraceCsv() {}

    public static String header() {
        return line(Channel::columnName);
    }

    public static String row(ToDoubleFunction<Channel> values) {
        return line(channel -> cell(channel, values.applyAsDouble(channel)));
    }

    /** A's rows and then B's, each after its side and its preset's name. */
    public static void writeBoth(Sides<String> names, Sides<Trace> traces, Writer out) throws IOException {
        out.write("side,preset," + header());
        for (Side side : Side.values()) {
            String lead = side + "," + asText(names.get(side)) + ",";
            for (int row = 0; row < traces.get(side).rows(); row++) {
                out.write(lead + row(traces.get(side), row));
            }
        }
    }

    public static String row(Trace trace, int row) {
        return row(channel -> trace.get(channel, row));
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

    private static String cell(Channel channel, double value) {
        return switch (channel) {
            case STATE -> Support.values()[(int) value].name().toLowerCase(Locale.ROOT);
            case PHASE -> Phase.values()[(int) value].name().toLowerCase(Locale.ROOT);
            case MOVE -> ChoiceSetting.spell(MoveKind.ALL.get((int) value));
            default -> Decimals.fixed(value, DECIMALS);
        };
    }
}
