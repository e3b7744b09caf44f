package dev.footwork.lab.reach;

import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.reach.ground.Survey;
import dev.footwork.level.Level;
import dev.footwork.motor.Motor;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.replay.Runner;
import dev.footwork.replay.Take;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinTask;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.joml.Vector3dc;

/** All the ground that one preset can get to from a level's spawn, with a route to each place. */
public final class Reach {
    /** The survey's share of the time, roughly. */
    private static final double SURVEYING = 0.1;

    /** A route to a point may end with a few short steps from a stop within so many metres. */
    private static final double LAST_STEPS = 1.5;

    private static final double SHORT_STEP = 0.1;

    /** Is shown the map as it grows, on the thread that searches. Making a map takes time, so it may decline. */
    @FunctionalInterface
    public interface Watcher {
        Watcher NONE = map -> {};

        void offer(Supplier<ReachMap> map);
    }

    /** A search that is yet to be made. The result is the same on any number of threads. */
    public record Question(Settings settings, Level level, PressWindow window, int threads) {
        public Question(Settings settings, Level level, PressWindow window) {
            this(settings, level, window, Runtime.getRuntime().availableProcessors());
        }

        public Reach answer(Progress progress, Watcher watcher) throws BadInputException {
            Reach reach = new Reach(this, progress);
            reach.search(
                    progress,
                    () -> {
                        watcher.offer(() -> new ReachMap(reach.roadmap, false));
                        return true;
                    },
                    Search::findWaysBack);
            return reach;
        }

        /** Searches only until it has a route to each of the points, so its map may be incomplete. */
        public Reach toward(List<? extends Vector3dc> points, Progress progress) throws BadInputException {
            Reach reach = new Reach(this, progress);
            reach.search(progress, () -> !points.stream().allMatch(reach::hasStoodAt), any -> {});
            return reach;
        }
    }

    private final Question question;
    private final Roadmap roadmap;
    private final Abilities abilities;

    private Reach(Question question, Progress progress) throws BadInputException {
        this.question = question;
        ForkJoinTask<Abilities> measured = ForkJoinTask.adapt(() -> new Abilities(question.settings, question.window))
                .fork();
        roadmap =
                new Roadmap(question.level, Survey.of(question.settings, question.level, progress.part(0, SURVEYING)));
        abilities = measured.join();
    }

    public Question question() {
        return question;
    }

    public ReachMap map() {
        return new ReachMap(roadmap, true);
    }

    /** A route that ends with the feet within half a metre of the point, if one was found. */
    public Optional<Route> routeTo(Vector3dc point) {
        double rate = question.settings.get(TimingSettings.TICK_RATE);
        return roadmap.standingNear(point, Roadmap.NEAR)
                .min(Comparator.comparing(stop -> !stop.easy()))
                .map(stop -> stop.trail().route(stop.tick(), rate, stop.feet()))
                .or(() -> roadmap.standingNear(point, LAST_STEPS)
                        .flatMap(stop -> lastSteps(stop, point).stream())
                        .findFirst()
                        .map(camp -> camp.trail().route(camp.tick(), rate, camp.feet())));
    }

    private boolean hasStoodAt(Vector3dc point) {
        return roadmap.standingNear(point, Roadmap.NEAR).findAny().isPresent();
    }

    private void search(Progress progress, BooleanSupplier goesOn, Consumer<Search> ending) {
        try (Crew crew = new Crew(question.threads, () -> new Motor(question.settings, question.level))) {
            Search search = new Search(abilities, question.level, roadmap, crew, () -> {
                progress.part(SURVEYING, 1).reach(roadmap.shareClaimed());
                return goesOn.getAsBoolean();
            });
            search.explore();
            ending.accept(search);
        }
    }

    /** A stop has no state any more, so its route is played again. */
    private Optional<Camp> lastSteps(Stop stop, Vector3dc point) {
        Take take = stop.trail()
                .route(stop.tick(), question.settings.get(TimingSettings.TICK_RATE), stop.feet())
                .take();
        Runner runner = new Runner(question.settings, question.level, take);
        while (runner.isBefore(take.duration())) {
            runner.tick();
        }
        Camp start = new Camp(runner.state(), stop.trail(), stop.tick());
        Scout walker =
                Scout.leaving(start, Compass.yawTo(start.state(), point), new Motor(question.settings, question.level));
        Predicate<Camp> isThere = camp -> camp.isOnFixedGround() && camp.feet().distance(point) <= Roadmap.NEAR;
        return new Stroll(abilities, walker)
                .until(isThere, SHORT_STEP).legs.stream()
                        .map(Stroll.Leg::camp)
                        .filter(isThere)
                        .findFirst();
    }
}
