package dev.footwork.lab.reach;

import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.solve.Solution;
import dev.footwork.lab.solve.Solver;
import dev.footwork.lab.solve.Target;
import dev.footwork.level.Level;
import dev.footwork.motor.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3dc;

/** Solves for targets, while some places of a level stay in reach. */
public record Keeping(Level level, List<Vector3dc> places) {
    /** The share of the time that one pass of searches takes, roughly. */
    private static final double SEARCHING = 0.3;

    /** A solution, and the places to which no way was found with it. */
    public record Outcome(Solution solution, List<Vector3dc> lost) {
        public boolean isMet() {
            return solution.isMet() && lost.isEmpty();
        }
    }

    /**
     * Solves without a thought for the places first, since most changes lose none. Otherwise it solves again, and holds
     * on to the jumps of today's routes.
     */
    public Outcome solve(Solver solver, Function<Solver, Solution> solving, Progress progress)
            throws BadInputException {
        Solution free = solving.apply(solver);
        if (lostWith(free.settings(), solver.window(), progress.part(0, SEARCHING))
                .isEmpty()) {
            return new Outcome(free, List.of());
        }
        Reach.Question today = new Reach.Question(solver.start(), level, solver.window());
        Reach before = today.toward(places, Progress.UNWATCHED);
        List<Target> targets = new ArrayList<>(solver.targets());
        for (Vector3dc place : places) {
            Route route = before.routeTo(place)
                    .orElseThrow(() -> new BadInputException("No way to " + PlaceText.of(place)
                            + " was found before the solve either, so it cannot be kept. Check the point."));
            targets.addAll(route.targets("To " + PlaceText.of(place), today));
        }
        Solution held = solving.apply(new Solver(solver.start(), targets, solver.window()));
        return new Outcome(held, lostWith(held.settings(), solver.window(), progress.part(1 - SEARCHING, 1)));
    }

    private List<Vector3dc> lostWith(Settings settings, PressWindow window, Progress progress)
            throws BadInputException {
        Reach reach = new Reach.Question(settings, level, window).toward(places, progress);
        return places.stream().filter(place -> reach.routeTo(place).isEmpty()).toList();
    }
}
