package dev.footwork.bench;

import static dev.footwork.testing.Scenery.v;

import dev.footwork.files.Library;
import dev.footwork.files.mesh.MeshImport;
import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.reach.Access;
import dev.footwork.lab.reach.Reach;
import dev.footwork.lab.reach.ReachMap;
import dev.footwork.level.Level;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Times the search for all the ground that a preset can reach. It runs in a process of its own, with a small heap. */
final class ReachBenchmark {
    private static final String HEAP = "-Xmx512m";

    /** A town is a grid of so many metres, with a block, a ledge and a gap in each square. */
    private static final double SQUARE = 20;

    private ReachBenchmark() {}

    static void report() throws IOException, InterruptedException {
        List<String> cases = new ArrayList<>(List.of("impulse course", "acrobat course", "impulse 5", "impulse 16"));
        Optional.ofNullable(System.getenv("FOOTWORK_LEVELS"))
                .ifPresent(folder -> cases.add("impulse " + Path.of(folder, "recast_nav_test.obj")));
        for (String each : cases) {
            String[] words = each.split(" ", 2);
            String java =
                    Path.of(System.getProperty("java.home"), "bin", "java").toString();
            new ProcessBuilder(
                            java,
                            HEAP,
                            "-cp",
                            System.getProperty("java.class.path"),
                            ReachBenchmark.class.getName(),
                            words[0],
                            words[1])
                    .inheritIO()
                    .start()
                    .waitFor();
        }
    }

    /** Takes a preset, and a level or the number of squares along the side of a town. */
    public static void main(String[] args) throws BadInputException {
        Level level = StringUtils.isNumeric(args[1])
                ? town(Integer.parseInt(args[1]))
                : Library.level(args[1], MeshImport.AS_IT_IS)
                        .load(Progress.UNWATCHED)
                        .level();
        Reach.Question question = new Reach.Question(Tuning.preset(args[0]), level, PressWindow.DEFAULT);
        long start = System.nanoTime();
        long[] first = {0};
        ReachMap map = question.answer(Progress.UNWATCHED, soFar -> {
                    if (first[0] == 0 && soFar.get().area(Access::isReached) > 0) {
                        first[0] = System.nanoTime();
                    }
                })
                .map();
        double seconds = (System.nanoTime() - start) / 1e9;
        double area = map.area(any -> true);
        System.out.printf(
                Locale.ROOT,
                "%s in %s: %.0f of %.0f m2 in %.1f s (%.2f ms a m2), first colours after %.2f s%n",
                args[0],
                level.name(),
                map.area(Access::isReached),
                area,
                seconds,
                1000 * seconds / area,
                (first[0] - start) / 1e9);
    }

    private static Level town(int squares) {
        Scenery town = Scenery.empty();
        for (int i = 0; i < squares * squares; i++) {
            double x = SQUARE * (i / squares) - 1;
            double z = SQUARE * (i % squares) - 1;
            town.box(v(x, -1, z), v(x + SQUARE, 0, z + 17))
                    .box(v(x + 4, 0, z + 4), v(x + 9, 3, z + 9))
                    .box(v(x + 12, 0, z + 4), v(x + 16, 1, z + 8));
        }
        return town.build();
    }
}
