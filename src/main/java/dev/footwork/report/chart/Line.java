package dev.footwork.report.chart;

import dev.footwork.level.Level;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Run;
import dev.footwork.replay.Sides;
import dev.footwork.replay.Take;
import dev.footwork.replay.Trace;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One run on a chart.
 *
 * @param shift the seconds to add to a time on the chart's axis to get the time in the run
 */
public record Line(String name, Trace trace, double shift, Pen pen) {
    /** The tick rates that a preset is shown at together, in hertz. */
    public static final List<Integer> RATES = List.of(30, 60, 120, 240);

    public static Sides<Line> of(Sides<String> names, Sides<Trace> traces) {
        return Sides.of(side -> new Line(names.get(side), traces.get(side), 0, Pen.of(side)));
    }

    /** Plays a take through one preset at each of the {@link #RATES}. */
    public static List<Line> atRates(Settings settings, Level level, Take take) {
        return IntStream.range(0, RATES.size())
                .mapToObj(i -> new Line(
                        RATES.get(i) + " Hz",
                        Run.play(settings.with(TimingSettings.TICK_RATE, (double) RATES.get(i)), level, take),
                        0,
                        Pen.RATES.get(i)))
                .toList();
    }

    /** Leaves out the faint lines, which show how things were before the latest change. */
    public static List<Line> present(List<Line> lines) {
        return lines.stream().filter(line -> !line.pen().isFaint()).toList();
    }

    /** The run at a time of the chart's axis. */
    public Moment at(double time) {
        return trace.at(time + shift);
    }

    /** Converts a stretch of the chart's axis to the run's own time. */
    Range ownTime(Range axis) {
        Range whole = new Range(0, trace.duration());
        return new Range(whole.clamp(axis.min() + shift), whole.clamp(axis.max() + shift));
    }

    /** The letter of the line's side, or its tick rate. */
    String shortName() {
        return Pen.RATES.contains(pen) ? name : pen.name();
    }
}
