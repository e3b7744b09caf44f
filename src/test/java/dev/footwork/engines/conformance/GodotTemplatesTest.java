package dev.footwork.engines.conformance;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GodotTemplatesTest {
    /** A block ahead of the origin, whose top rises from {@code near} to {@code far} over its length. */
    private record Block(double start, double length, double near, double far) {
        static final Block FLOOR = new Block(-20, 40, 0, 0);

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

    private record Trial(String preset, List<Block> blocks, List<double[]> ticks) {
        List<Vector3d> ours() {
            Scenery scenery = Scenery.empty();
            blocks.forEach(block -> block.addTo(scenery));
            Puppet puppet = new Puppet(Tuning.preset(preset), scenery);
            return ticks.stream()
                    .map(tick -> (tick[2] > 0 ? puppet.press() : puppet).stick(tick[0], tick[1]))
                    .map(steered -> new Vector3d(steered.tick().feet()))
                    .toList();
        }

        Map<String, Object> json() {
            Object solids = blocks.stream()
                    .map(block -> block.corners().stream()
                            .map(corner -> List.of(corner.x, corner.y, corner.z))
                            .toList())
                    .toList();
            return Map.of("preset", preset, "solids", solids, "ticks", ticks);
        }
    }

    private static Trial ahead(String preset, Block... blocks) {
        return new Trial(
                preset,
                List.of(blocks),
                IntStream.range(0, 90).mapToObj(n -> new double[] {0, 1, 0}).toList());
    }

    @ParameterizedTest
    @EnumSource
    void explore(Godot godot, @TempDir Path folder) throws Exception {
        List<Trial> trials = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (String preset : List.of("godot-template", "kenney-platformer")) {
            names.add(preset + " flat");
            trials.add(new Trial(
                    preset,
                    List.of(Block.FLOOR),
                    IntStream.range(0, 240)
                            .mapToObj(n -> new double[] {
                                n / 25 % 3 == 1 ? 0.6 : 0,
                                n / 40 % 3 == 2 ? 0 : n < 120 ? 0.8 : -0.5,
                                n == 20 || n == 35 || n == 50 || n == 150 ? 1 : 0
                            })
                            .toList()));
            for (int d : new int[] {10, 20, 30, 40, 50, -10, -20, -30, -40}) {
                names.add(preset + " slope " + d);
                trials.add(
                        ahead(preset, new Block(-20, 21, 0, 0), new Block(1, 15, 0, 15 * Math.tan(Math.toRadians(d)))));
            }
            for (double h : new double[] {0.05, 0.08, 0.1, 0.14, 0.16, 0.2, -0.08, -0.2, -1}) {
                names.add(preset + " step " + h);
                trials.add(ahead(preset, new Block(-20, 21, 0, 0), new Block(1, 15, h, h)));
            }
        }
        new ObjectMapper()
                .writeValue(
                        folder.resolve("templates.json").toFile(),
                        trials.stream().map(Trial::json).toList());
        String printed = godot.run(folder, "templates.gd");
        assertThat(printed).doesNotContain("ERROR", "WARNING");
        List<List<Vector3d>> theirs = printed.lines()
                .filter(line -> line.startsWith("feet "))
                .map(line -> Stream.of(line.split(" "))
                        .skip(1)
                        .map(row -> new Vector3d(Stream.of(row.split(","))
                                .mapToDouble(Double::parseDouble)
                                .toArray()))
                        .toList())
                .toList();
        for (int i = 0; i < trials.size(); i++) {
            List<Vector3d> o = trials.get(i).ours(), t = theirs.get(i);
            double worst = IntStream.range(0, o.size())
                    .mapToDouble(n -> o.get(n).distance(t.get(n)))
                    .max()
                    .orElseThrow();
            System.out.printf(
                    "%s %s worst %.4f  ours z %.3f y %.3f v %.3f | godot z %.3f y %.3f v %.3f%n",
                    godot,
                    names.get(i),
                    worst,
                    o.get(89).z,
                    o.get(89).y,
                    3 * (o.get(69).z - o.get(89).z),
                    t.get(89).z,
                    t.get(89).y,
                    3 * (t.get(69).z - t.get(89).z));
        }
    }
}
