package dev.footwork.engines.conformance;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assertions.assertAll;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.footwork.geometry.Angles;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.data.Percentage;
import org.joml.Vector3d;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The presets of Godot's template and Kenney's kit, against a plain CharacterBody3D that follows their rules. */
class GodotTemplatesTest {
    private static final String TEMPLATE = "godot-template";
    private static final String KENNEY = "kenney-platformer";

    /** Godot's body rests its safe margin of 1 mm above a floor, and works in single precision. In metres. */
    private static final double SAFE_MARGIN = 0.002;

    /** Godot may stop short of an edge, or slip past it, by a share of a tick. This is a whole one at 5 m/s. */
    private static final double A_TICKS_WALK = 5 / 60.0;

    /** Godot's snap pushes a body a little way down a slope in each tick. As a share of its speed. */
    private static final double SNAP_GAIN = 0.01;

    /** Uphill, Godot keeps cos² of the level speed. Our slowdown is linear in the angle, and meets that at 30°. */
    private static final double GENTLE_CLIMB_SHARE = 0.06;

    private static final double STEEP_CLIMB_SHARE = 0.14;

    /** Godot rolls over an edge in a few ticks, each as steep as its start, and so loses more than a smooth roll. */
    private static final Percentage COARSE_ROLL = withinPercentage(30);

    private static final int STAIRS = 5;
    private static final int RUN_TICKS = 70;

    /** A wide block ahead of the origin, whose top goes from the height {@code near} to {@code far}. */
    private record Block(double start, double length, double near, double far) {
        static final Block RUN_UP = new Block(-20, 21, 0, 0);

        List<Vector3d> corners() {
            return Stream.of(-20.0, 20.0)
                    .flatMap(x -> Stream.of(
                            v(x, -20, -start),
                            v(x, -20, -start - length),
                            v(x, far, -start - length),
                            v(x, near, -start)))
                    .toList();
        }

        void addTo(Scenery scenery) {
            List<Vector3d> c = corners();
            scenery.face(c.get(3), c.get(7), c.get(6), c.get(2)).face(c.get(0), c.get(4), c.get(7), c.get(3));
        }
    }

    private record Controls(double right, double forward, boolean jump) {}

    /** Where the feet are after each tick. */
    private record Track(List<Vector3d> feet) {
        static Track parse(String line) {
            return new Track(Stream.of(line.split(" "))
                    .skip(1)
                    .map(row -> Stream.of(row.split(",")).mapToDouble(Double::parseDouble))
                    .map(parts -> new Vector3d(parts.toArray()))
                    .toList());
        }

        Vector3d end() {
            return feet.get(feet.size() - 1);
        }

        /** Over the last twenty ticks, by when the speed is steady. */
        double lateAdvance() {
            return feet.get(feet.size() - 21).z - end().z;
        }

        double widestGapTo(Track other) {
            assertThat(other.feet).hasSameSizeAs(feet);
            return IntStream.range(0, feet.size())
                    .mapToDouble(tick -> feet.get(tick).distance(other.feet.get(tick)))
                    .max()
                    .orElseThrow();
        }
    }

    private record Course(String name, List<Block> blocks, List<Controls> ticks) {
        static Course ahead(String name, Stream<Block> blocks) {
            return new Course(
                    name,
                    Stream.concat(Stream.of(Block.RUN_UP), blocks).toList(),
                    Collections.nCopies(RUN_TICKS, new Controls(0, 1, false)));
        }

        static Course slope(double degrees) {
            return ahead(
                    "a slope of " + degrees, Stream.of(new Block(1, 15, 0, 15 * Math.tan(Math.toRadians(degrees)))));
        }

        /** Treads are 0.5 m deep, and the last goes on. */
        static Course stairs(int count, double rise) {
            return ahead(
                    count + " steps of " + rise,
                    IntStream.rangeClosed(1, count)
                            .mapToObj(n -> new Block(0.5 + 0.5 * n, n == count ? 15 : 0.5, n * rise, n * rise)));
        }

        /** Starts, stops, turns and reverses, on the ground and in the air. Two of the presses come in mid-air. */
        static Course flat() {
            return new Course(
                    "a flat floor",
                    List.of(new Block(-20, 40, 0, 0)),
                    IntStream.range(0, 220)
                            .mapToObj(n -> new Controls(
                                    n / 25 % 3 == 1 ? 0.6 : 0,
                                    n / 40 % 3 == 2 ? 0 : n < 120 ? 0.8 : -0.5,
                                    List.of(20, 35, 50, 150).contains(n)))
                            .toList());
        }
    }

    /** @param check is given our track and then Godot's */
    private record Trial(String preset, Course course, BiConsumer<Track, Track> check) {
        void compareWith(Track theirs) {
            assertAll(preset + " on " + course.name, () -> check.accept(ours(), theirs));
        }

        Track ours() {
            Scenery scenery = Scenery.empty();
            course.blocks.forEach(block -> block.addTo(scenery));
            Puppet puppet = new Puppet(Tuning.preset(preset), scenery);
            return new Track(course.ticks.stream()
                    .map(tick -> (tick.jump ? puppet.press() : puppet).stick(tick.right, tick.forward))
                    .map(steered -> new Vector3d(steered.tick().feet()))
                    .toList());
        }

        Map<String, Object> json() {
            Object solids = course.blocks.stream()
                    .map(block -> block.corners().stream()
                            .map(corner -> List.of(corner.x, corner.y, corner.z))
                            .toList())
                    .toList();
            return Map.of("preset", preset, "solids", solids, "ticks", course.ticks);
        }
    }

    @ParameterizedTest
    @EnumSource
    void thePresetsMoveAsTheirOriginalsDo(Godot godot, @TempDir Path folder) throws Exception {
        List<Trial> trials =
                Stream.concat(trialsOf(TEMPLATE, 0.5), trialsOf(KENNEY, 0.3)).toList();
        List<Track> theirs = play(godot, trials, folder);
        assertThat(theirs).hasSameSizeAs(trials);
        for (int i = 0; i < trials.size(); i++) {
            trials.get(i).compareWith(theirs.get(i));
        }
    }

    /** A capsule of radius r rolls over an edge that it meets at under 45°, so one of up to 0.29 r. */
    private static Stream<Trial> trialsOf(String preset, double radius) {
        return Stream.of(
                follows(preset, Course.flat(), SAFE_MARGIN),
                follows(preset, Course.slope(50), A_TICKS_WALK),
                follows(preset, Course.stairs(1, 0.2), A_TICKS_WALK),
                follows(preset, Course.stairs(1, -1), A_TICKS_WALK),
                follows(preset, Course.stairs(STAIRS, -0.18), A_TICKS_WALK),
                mounts(preset, radius, 1, 0.28 * radius),
                mounts(preset, radius, STAIRS, 0.14 * radius),
                climbs(preset, 10, GENTLE_CLIMB_SHARE),
                climbs(preset, 20, GENTLE_CLIMB_SHARE),
                climbs(preset, 30, SNAP_GAIN),
                climbs(preset, 40, STEEP_CLIMB_SHARE),
                descends(preset, 15),
                descends(preset, 30));
    }

    private static Trial follows(String preset, Course course, double metres) {
        return new Trial(
                preset,
                course,
                (ours, theirs) -> assertThat(ours.widestGapTo(theirs)).isLessThan(metres));
    }

    /**
     * Ours steps up at full speed. Godot's rolls over the edge, and keeps cos² of its speed at each angle of contact.
     * From a first angle a, that adds up to a loss of r (ln(sec a + tan a) - sin a).
     */
    private static Trial mounts(String preset, double radius, int count, double rise) {
        double angle = Math.acos(1 - rise / radius);
        double loss = radius * (Math.log(1 / Math.cos(angle) + Math.tan(angle)) - Math.sin(angle));
        return new Trial(preset, Course.stairs(count, rise), (ours, theirs) -> {
            assertThat(ours.end().y).isCloseTo(count * rise, within(SAFE_MARGIN));
            assertThat(theirs.end().y).isCloseTo(count * rise, within(SAFE_MARGIN));
            assertThat(ours.widestGapTo(theirs)).isCloseTo(count * loss, COARSE_ROLL);
        });
    }

    private static Trial climbs(String preset, double degrees, double share) {
        return new Trial(preset, Course.slope(degrees), (ours, theirs) -> assertSpeedRatio(ours, theirs, 1, share));
    }

    /**
     * Godot keeps the level speed downhill, as the template's walk does. The kit's drag walk keeps it along the ground.
     */
    private static Trial descends(String preset, double degrees) {
        double ratio = preset.equals(KENNEY) ? Angles.cos(degrees) : 1;
        return new Trial(
                preset, Course.slope(-degrees), (ours, theirs) -> assertSpeedRatio(ours, theirs, ratio, SNAP_GAIN));
    }

    private static void assertSpeedRatio(Track ours, Track theirs, double ratio, double share) {
        assertThat(ours.lateAdvance() / theirs.lateAdvance()).isCloseTo(ratio, within(share));
    }

    private static List<Track> play(Godot godot, List<Trial> trials, Path folder) throws Exception {
        new ObjectMapper()
                .writeValue(
                        folder.resolve("templates.json").toFile(),
                        trials.stream().map(Trial::json).toList());
        String printed = godot.run(folder, "templates.gd");
        assertThat(printed).doesNotContain("ERROR", "WARNING");
        return printed.lines()
                .filter(line -> line.startsWith("feet "))
                .map(Track::parse)
                .toList();
    }
}
