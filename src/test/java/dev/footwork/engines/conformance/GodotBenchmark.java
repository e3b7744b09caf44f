package dev.footwork.engines.conformance;

import dev.footwork.motor.settings.Decimals;
import dev.footwork.report.text.TextTable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times a whole tick of the exported character in Godot, its queries included, in the scenes of the cases. */
public final class GodotBenchmark {
    private static final List<String> SCENES =
            List.of("medley", "hills", "stairs up", "stairs down", "sharp corner", "turntable", "ladder", "swim");
    private static final List<String> PRESETS = List.of("impulse", "crouch");
    private static final int ROUNDS = 7;

    private GodotBenchmark() {}

    /** Each figure is the median of the rounds' means. The scenes take turns, so a noisy spell falls on them all. */
    public static void report() throws Exception {
        List<Case> round = Stream.concat(
                        SCENES.stream()
                                .flatMap(scene -> PRESETS.stream().map(preset -> Case.of(Scenes.named(scene), preset))),
                        Stream.of(Case.of(Scenes.named("oblique wall"), "soldier")))
                .toList();
        List<Case> cases = Collections.nCopies(ROUNDS, round).stream()
                .flatMap(List::stream)
                .toList();
        List<String> godot = costs(Godot.GODOT_PHYSICS, cases);
        List<String> jolt = costs(Godot.JOLT, cases);
        TextTable table = new TextTable();
        table.add("Microseconds a tick", Godot.GODOT_PHYSICS.title(), Godot.JOLT.title());
        for (int i = 0; i < round.size(); i++) {
            table.add(round.get(i).toString(), median(godot, i, round.size()), median(jolt, i, round.size()));
        }
        table.lines().forEach(System.out::println);
    }

    private static List<String> costs(Godot engine, List<Case> cases) throws Exception {
        Path folder =
                Files.createDirectories(Path.of("target", "godot-benchmark").toAbsolutePath());
        engine.play(cases, folder);
        return Files.readAllLines(folder.resolve("costs.txt"));
    }

    private static String median(List<String> costs, int index, int stride) {
        double[] sorted = IntStream.range(0, ROUNDS)
                .mapToDouble(round -> Double.parseDouble(costs.get(index + round * stride)))
                .sorted()
                .toArray();
        return Decimals.fixed(sorted[ROUNDS / 2], 0);
    }
}
