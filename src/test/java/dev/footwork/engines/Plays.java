package dev.footwork.engines;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.files.Library;
import dev.footwork.files.PresetFile;
import dev.footwork.files.TakeFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.geometry.Angles;
import dev.footwork.lab.Health;
import dev.footwork.lab.Measurement;
import dev.footwork.lab.PressWindow;
import dev.footwork.level.Shapes;
import dev.footwork.level.Spawn;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Run;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import dev.footwork.replay.Trace;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** The cases that a runtime must play as the Java motor does, and the comparison. */
final class Plays {
    /**
     * A take on a plane through the origin.
     *
     * @param slope degrees up along -Z
     * @param wall metres ahead, or 0 for none; and likewise the ceiling above
     */
    record Play(String name, String presetJson, Take take, double slope, double wall, double ceiling) {
        Settings settings() {
            try {
                return PresetFile.parse(name, presetJson, name).settings();
            } catch (BadInputException e) {
                throw new AssertionError(e);
            }
        }

        Trace inJava() {
            Scenery scenery = slope == 0
                    ? Scenery.floor()
                    : Scenery.empty()
                            .add(Shapes.ramp(v(-99, -99 * Angles.tan(slope), -99), v(99, 99 * Angles.tan(slope), 99)));
            scenery = wall > 0 ? scenery.ledge(wall, 99) : scenery;
            scenery = ceiling > 0 ? scenery.box(v(-99, ceiling, -99), v(99, ceiling + 1, 99)) : scenery;
            double lift = BodySettings.shape(settings()).outerRadius() * (1 / Angles.cos(slope) - 1);
            return Run.play(settings(), scenery.build(), take.from(new Spawn(v(0, lift, 0), 0)));
        }
    }

    /** A run, a jump in it, a turn to the side, a press in the air, and a stop. */
    static final Take MEDLEY = Take.of(
            4,
            TakeKey.at(0).moving(0, 1),
            TakeKey.at(0.7).jumping(true),
            TakeKey.at(0.95).jumping(false),
            TakeKey.at(1.2).jumping(true),
            TakeKey.at(1.3).jumping(false),
            TakeKey.at(2.2).moving(0.6, -0.3).looking(20, 0),
            TakeKey.at(3.2).moving(0, 0));

    private static final int RANDOM_PRESETS = Integer.getInteger("seeds", 40);

    private Plays() {}

    /** Each built-in preset as it is shipped, with only the keys that differ, so the defaults are tried too. */
    static Stream<Play> builtIn(Take take, double slope, double wall, double ceiling) {
        return Library.PRESETS.stream()
                .map(name -> new Play(
                        name,
                        TextFiles.resource(Library.class, "presets/" + name + ".json"),
                        take,
                        slope,
                        wall,
                        ceiling));
    }

    /** An unstable preset blows any last bit up, so it is no test. */
    static List<Play> onTheFlat() {
        List<Take> takes = Stream.of("tap", "hold", "run").map(Plays::reference).toList();
        Random random = new Random(8);
        List<Settings> drawn = Stream.generate(() -> Tuning.plausible(random))
                .filter(settings ->
                        Measurement.of(settings, PressWindow.DEFAULT, List.of()).health() != Health.UNSTABLE)
                .limit(RANDOM_PRESETS)
                .toList();
        Stream<Play> ofRandom = IntStream.range(0, drawn.size())
                .boxed()
                .flatMap(i -> takes.stream()
                        .map(take -> new Play(
                                "random " + i, PresetFile.toJson(new Preset("", "", drawn.get(i))), take, 0, 0, 0)));
        return Stream.concat(
                        Stream.concat(takes.stream(), Stream.of(MEDLEY)).flatMap(take -> builtIn(take, 0, 0, 0)),
                        ofRandom)
                .toList();
    }

    static Take reference(String name) {
        try {
            return TakeFile.read(Path.of(Plays.class
                            .getResource("/dev/footwork/reference/" + name + ".take.json")
                            .toURI()))
                    .take();
        } catch (BadInputException | URISyntaxException e) {
            throw new AssertionError(e);
        }
    }

    static String json(List<Play> plays) {
        return plays.stream()
                .map(play -> "{\"preset\": %s, \"slope\": %s, \"wall\": %s, \"ceiling\": %s, \"ticks\": %s}"
                        .formatted(play.presetJson(), play.slope(), play.wall(), play.ceiling(), ticks(play)))
                .toList()
                .toString();
    }

    /** Each row has the feet, the body's height and the facing. A degree of facing counts as a centimetre. */
    static void assertMatch(List<Play> plays, List<String> rows, double metres) {
        Iterator<String> lines = rows.iterator();
        Map<String, Double> worst = new TreeMap<>();
        for (Play play : plays) {
            Trace trace = play.inJava();
            for (int row = 1; row < trace.rows(); row++) {
                double[] got = Stream.of(lines.next().split(","))
                        .mapToDouble(Double::parseDouble)
                        .toArray();
                Vector3d feet = new Moment(trace, row, 0).feet().sub(trace.at(0).feet());
                double body = feet.y + trace.get(Channel.BODY_OFFSET, row);
                double off = DoubleStream.of(
                                feet.distance(got[0], got[1], got[2]),
                                body - got[3],
                                Angles.wrap(trace.get(Channel.FACING, row) - got[4]) / 100)
                        .map(Math::abs)
                        .max()
                        .orElseThrow();
                worst.merge(play.name() + ", case " + plays.indexOf(play), off, Math::max);
            }
        }
        assertThat(lines.hasNext()).isFalse();
        System.out.printf(
                Locale.ROOT, "%d cases, at most %.6f m apart%n", plays.size(), Collections.max(worst.values()));
        worst.values().removeIf(off -> off <= metres);
        assertThat(worst).isEmpty();
    }

    /** The stick, sprint, held, pressed and yaw of each tick. */
    private static List<String> ticks(Play play) {
        Run run = new Run(play.settings(), BuiltInLevel.FLAT.level(), play.take());
        List<String> ticks = new ArrayList<>();
        while (run.isBefore(play.take().duration())) {
            run.tick();
            MotorInput input = run.input();
            ticks.add(Arrays.toString(new double[] {
                input.moveRight,
                input.moveForward,
                input.buttons.isHeld(Button.SPRINT) ? 1 : 0,
                input.buttons.isHeld(Button.JUMP) ? 1 : 0,
                input.buttons.wasPressed(Button.JUMP) ? 1 : 0,
                input.yaw
            }));
        }
        return ticks;
    }
}
