package dev.footwork.engines.conformance;

import dev.footwork.lab.Metric;
import dev.footwork.lab.trial.Bisection;
import dev.footwork.level.Spawn;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.settings.groups.WalkSettings;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import dev.footwork.testing.Tuning;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/**
 * The largest gap or ledge that a sprinting jump clears. The best presses are found with the workbench's motor, and an
 * engine then plays those same takes at sizes on both sides of our limit.
 */
enum Limit {
    GAP("The widest gap that it clears", Metric.LIMIT_GAP) {
        @Override
        List<Piece> pieces(double size) {
            return List.of(Scenes.slab(-FAR, EDGE, 0), Scenes.slab(EDGE + size, FAR, 0), Scenes.slab(-FAR, FAR, -7));
        }

        @Override
        boolean isMade(double size, Row last) {
            return -last.feet().z() > EDGE + size && last.feet().y() > -1;
        }
    },
    LEDGE("The highest ledge that it mounts", Metric.LIMIT_LEDGE) {
        @Override
        List<Piece> pieces(double size) {
            return List.of(Scenes.slab(-FAR, FAR, 0), Scenes.slab(EDGE, FAR, size));
        }

        @Override
        boolean isMade(double size, Row last) {
            return -last.feet().z() > EDGE;
        }
    };

    /** How far an engine's limit may be from ours, in metres. */
    static final double TOLERANCE = 0.02;

    private static final double FAR = 40;
    /** Metres from the spawn to the gap or the ledge. */
    private static final double EDGE = 5;

    private static final double SECONDS = 2.2;
    private static final int MILLIMETRES = 1000;
    /** A player's ticks fall anywhere, so each press is tried from so many starts within one tick's run. */
    private static final int STARTS = 16;
    /** The sizes that an engine tries, in millimetres from our limit. */
    private static final List<Integer> OFFSETS = List.of(-25, -15, -5, -1, 5, 15, 25);

    final String title;
    final Metric metric;

    Limit(String title, Metric metric) {
        this.title = title;
        this.metric = metric;
    }

    /** A take, and the largest size in millimetres that it clears in the workbench. */
    record Best(Limit limit, String preset, Take take, int millimetres) {
        double metres() {
            return (double) millimetres / MILLIMETRES;
        }

        /** The largest of the sizes near ours that the engine clears, or NaN if it clears none. */
        double in(Engine engine, Path folder) throws Exception {
            List<Integer> sizes =
                    OFFSETS.stream().map(offset -> millimetres + offset).toList();
            List<List<Row>> rows = engine.play(
                    sizes.stream()
                            .map(size -> limit.attempt(preset, take, size))
                            .toList(),
                    folder);
            return IntStream.range(0, sizes.size())
                    .filter(i -> limit.isMade(sizes.get(i), rows.get(i)))
                    .mapToDouble(i -> (double) sizes.get(i) / MILLIMETRES)
                    .max()
                    .orElse(Double.NaN);
        }
    }

    abstract List<Piece> pieces(double size);

    abstract boolean isMade(double size, Row last);

    Best best(String preset) {
        Settings settings = Tuning.preset(preset);
        double tick = TimingSettings.tickSeconds(settings);
        Best best = new Best(this, preset, Take.of(0), MILLIMETRES / 2);
        for (double press = 1; press > 0.1; press -= tick) {
            for (int start = 0; start < STARTS; start++) {
                double back = settings.get(WalkSettings.SPRINT_SPEED) * tick * start / STARTS;
                Take take = Take.of(
                                SECONDS,
                                TakeKey.at(0).moving(0, 1).sprinting(true),
                                TakeKey.at(press).jumping(true))
                        .from(new Spawn(new Vector3d(0, 0, back), 0));
                IntPredicate clears =
                        size -> isMade(size, attempt(preset, take, size).expected());
                if (clears.test(best.millimetres() + 1)) {
                    best = new Best(
                            this, preset, take, Bisection.grow(best.millimetres() + 1, 8, 20 * MILLIMETRES, clears));
                }
            }
        }
        return best;
    }

    private boolean isMade(int millimetres, List<Row> rows) {
        return isMade((double) millimetres / MILLIMETRES, rows.get(rows.size() - 1));
    }

    private Case attempt(String preset, Take take, int millimetres) {
        return Case.of(
                new Scene(
                        title,
                        name() + " of " + millimetres + " mm",
                        pieces((double) millimetres / MILLIMETRES),
                        List.of(),
                        take),
                preset);
    }
}
