package dev.footwork.manual;

import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.replay.Run;
import dev.footwork.replay.Sides;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import dev.footwork.replay.Trace;
import dev.footwork.report.chart.ChartPicture;
import dev.footwork.report.chart.Line;
import dev.footwork.report.chart.Quantity;
import dev.footwork.testing.Tuning;
import java.util.List;

/** One of the manual's charts: two variants of a preset, on one take. */
record ManualChart(String file, String title, Sides<String> variants, Take take, List<Quantity> quantities) {
    private static final Take HELD = Take.of(1.8, TakeKey.at(0.2).jumping(true));
    private static final Take TAPPED_THEN_HELD = Take.of(
            2.4,
            TakeKey.at(0.1).jumping(true),
            TakeKey.at(0.13).jumping(false),
            TakeKey.at(1.2).jumping(true));
    private static final Take START_AND_STOP =
            Take.of(2, TakeKey.at(0.2).moving(0, 1), TakeKey.at(1.1).moving(0, 0));
    private static final Take LEFT_TURN = Take.of(0.7, TakeKey.at(0.1).moving(-1, 0));

    static final List<ManualChart> ALL = List.of(
            new ManualChart("jump-models", "The two jumps", new Sides<>("impulse", "crouch"), HELD, Quantity.JUMP),
            new ManualChart(
                    "holds",
                    "A tap, then a hold",
                    new Sides<>("impulse jump.hold=sustain", "impulse jump.hold=cut"),
                    TAPPED_THEN_HELD,
                    Quantity.JUMP),
            new ManualChart(
                    "gravity",
                    "Shaped gravity",
                    new Sides<>("impulse", "impulse gravity.apexScale=0.4 gravity.fallScale=2.5"),
                    HELD,
                    Quantity.JUMP),
            new ManualChart(
                    "legs",
                    "Too little damping, and enough",
                    new Sides<>("impulse-soft legs.damping=6", "impulse-soft"),
                    HELD,
                    Quantity.JUMP),
            new ManualChart(
                    "tick-rates",
                    "One preset at two tick rates",
                    new Sides<>("classic-fps timing.tickRate=30", "classic-fps timing.tickRate=240"),
                    HELD,
                    Quantity.JUMP),
            new ManualChart(
                    "walk-approach-smoothed",
                    "Start and stop",
                    new Sides<>("impulse walk.model=approach", "impulse walk.model=smoothed"),
                    START_AND_STOP,
                    List.of(Quantity.SPEED)),
            new ManualChart(
                    "walk-force-drag",
                    "Start and stop",
                    new Sides<>("impulse walk.model=force", "impulse walk.model=drag"),
                    START_AND_STOP,
                    List.of(Quantity.SPEED)),
            new ManualChart(
                    "turns",
                    "A quarter turn",
                    new Sides<>("impulse turn.model=smoothDamp", "impulse turn.model=blend"),
                    LEFT_TURN,
                    List.of(Quantity.FACING)));

    /** A variant is a preset's name, and then any changes to it. */
    byte[] png() {
        Sides<Trace> traces = variants.map(variant -> {
            String[] parts = (variant + " ").split(" ", 2);
            return Run.play(Tuning.preset(parts[0], parts[1]), BuiltInLevel.FLAT.level(), take);
        });
        return ChartPicture.of(title, Line.of(variants, traces).stream().toList(), quantities)
                .page()
                .png();
    }
}
