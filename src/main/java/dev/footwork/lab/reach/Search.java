package dev.footwork.lab.reach;

import dev.footwork.lab.reach.ground.Grid;
import dev.footwork.lab.reach.ground.Spot;
import dev.footwork.level.Level;
import dev.footwork.motor.Motor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Explores a level from its spawn. It walks wherever it can, jumps from the brinks that it has met, and walks on from
 * each landing. Jumps that need timing wait until the easy ones have run out. Last, it looks for the ways back.
 *
 * <p>The threads play a batch of jobs against a roadmap that stands still, and the results are then added in the order
 * of the jobs. So the outcome does not depend on the number of threads.
 */
final class Search {
    private static final int WALKS_IN_A_BATCH = 128;

    /** Few, because one landing makes most of the other jumps to the same ground needless. */
    private static final int JUMPS_IN_A_BATCH = 24;

    /** One brink is enough in each cube of this grid, for each way that it faces. */
    private static final Grid BRINKS = new Grid(1);

    /** A landing that needs timing, and the stop that it was made from. */
    private record Deferred(Stop from, Camp camp) {}

    /** What a round of jumps is after: which goals are worth a try, which landings count, and what follows one. */
    private record Quest(
            BiPredicate<Post, Goal> isWanted,
            BiPredicate<Post, Camp> isGain,
            BiConsumer<Planner.Plan, Attempt.Landing> onLanding) {}

    private final Abilities abilities;
    private final Level level;
    private final Roadmap roadmap;
    private final Crew crew;
    private final BooleanSupplier goesOn;
    private final Deque<Post> open = new ArrayDeque<>();
    private final List<Planner.Brink> brinks = new ArrayList<>();
    private final Set<Long> brinkCubes = new HashSet<>();
    private final Map<Long, Deferred> deferred = new LinkedHashMap<>();
    private @Nullable Planner planner;
    private int brinksPlanned;
    private boolean easy = true;

    /** {@code goesOn} is asked between batches, and may read the roadmap. */
    Search(Abilities abilities, Level level, Roadmap roadmap, Crew crew, BooleanSupplier goesOn) {
        this.abilities = abilities;
        this.level = level;
        this.roadmap = roadmap;
        this.crew = crew;
        this.goesOn = goesOn;
    }

    void explore() {
        Scout.at(level.spawn(), new Motor(abilities.settings, level)).halt().ifPresent(this::stopAt);
        walkAndJump();
        easy = false;
        for (Deferred landing : deferred.values()) {
            roadmap.regions.link(landing.from.index(), stopAt(landing.camp).index());
            walk();
        }
        deferred.clear();
        walkAndJump();
    }

    /** Jumps from the brinks of the regions that are not yet known to lead to the spawn, toward any other region. */
    void findWaysBack() {
        Regions regions = roadmap.regions;
        regions.findHome();
        List<Planner.Brink> stranded = brinks.stream()
                .filter(brink -> !regions.leadsHome(brink.post().stop().index()))
                .toList();
        BiPredicate<Post, Optional<Stop>> isProgress =
                (post, stop) -> !regions.leadsHome(post.stop().index())
                        && stop.filter(to -> !regions.isLinked(post.stop().index(), to.index()))
                                .isPresent();
        BiPredicate<Post, Goal> isWanted = (post, goal) -> (goal instanceof Goal.Beyond || goal instanceof Goal.Rungs)
                ? !regions.leadsHome(post.stop().index())
                : isProgress.test(post, stopOf(goal));
        Queue<Planner.Plan> plans =
                new ArrayDeque<>(planner().plan(stranded, goal -> stopOf(goal).isPresent(), isWanted));
        Quest home = new Quest(
                isWanted,
                (post, camp) -> isProgress.test(post, roadmap.beside(camp)),
                (plan, landing) -> roadmap.beside(landing.camp())
                        .ifPresent(stop -> regions.link(plan.from().stop().index(), stop.index())));
        while (!plans.isEmpty() && goesOn.getAsBoolean()) {
            jump(plans, abilities.skills(), home);
        }
    }

    /** Air jumps and moves wait until the plain jumps have run out, which get to most places at far less cost. */
    private void walkAndJump() {
        walk();
        Queue<Planner.Plan> plain = new ArrayDeque<>();
        Queue<Planner.Plan> aided = new PriorityQueue<>(Comparator.comparingDouble(Planner.Plan::cost));
        while (goesOn.getAsBoolean()) {
            if (!plain.isEmpty()) {
                jump(plain, abilities.plainSkills(), newGround(plain));
            } else if (brinksPlanned < brinks.size()) {
                plain.addAll(planFreshBrinks());
                plain.stream()
                        .filter(plan -> !(plan.goal() instanceof Goal.Beyond))
                        .forEach(aided::add);
            } else if (!aided.isEmpty() && !abilities.aidedSkills().isEmpty()) {
                jump(aided, abilities.aidedSkills(), newGround(aided));
            } else {
                return;
            }
        }
    }

    private List<Planner.Plan> planFreshBrinks() {
        List<Planner.Brink> fresh = List.copyOf(brinks.subList(brinksPlanned, brinks.size()));
        brinksPlanned = brinks.size();
        return planner().plan(fresh, this::isOpen, (post, goal) -> isOpen(goal));
    }

    private Quest newGround(Queue<Planner.Plan> plans) {
        return new Quest(
                (post, goal) -> isOpen(goal),
                (post, camp) -> roadmap.isNews(camp),
                (plan, landing) -> land(plan, landing, plans));
    }

    /** A jump that found other ground than its goal is tried again, now that this ground is no news. */
    private void land(Planner.Plan plan, Attempt.Landing landing, Queue<Planner.Plan> plans) {
        Stop from = plan.from().stop();
        if (easy && !landing.easy()) {
            deferred.putIfAbsent(roadmap.keyOf(landing.camp()), new Deferred(from, landing.camp()));
            return;
        }
        roadmap.regions.link(from.index(), stopAt(landing.camp()).index());
        walk();
        plans.add(plan);
    }

    /** Plays one batch of the plans. */
    private void jump(Queue<Planner.Plan> plans, List<Skill> skills, Quest quest) {
        List<Planner.Plan> batch = take(plans, JUMPS_IN_A_BATCH, plan -> quest.isWanted.test(plan.from(), plan.goal()));
        List<Optional<Attempt.Landing>> landings = crew.play(
                batch,
                (plan, motor) -> new Attempt(
                                abilities,
                                level,
                                motor,
                                plan.from().camp(),
                                plan.goal(),
                                camp -> quest.isGain.test(plan.from(), camp))
                        .land(skills, !easy));
        for (int i = 0; i < batch.size(); i++) {
            Planner.Plan plan = batch.get(i);
            landings.get(i).ifPresent(landing -> quest.onLanding.accept(plan, landing));
        }
    }

    private void walk() {
        while (!open.isEmpty() && goesOn.getAsBoolean()) {
            crew.play(
                            take(open, WALKS_IN_A_BATCH, any -> true),
                            (post, motor) -> new Scouting(post, abilities, roadmap, motor))
                    .forEach(this::enter);
        }
    }

    private void enter(Scouting found) {
        Stop start = found.post.stop();
        for (Stroll stroll : found.strolls) {
            Stop last = start;
            for (Stroll.Leg leg : stroll.legs) {
                Stop next = stopAt(leg.camp());
                if (leg.reversible()) {
                    roadmap.regions.merge(last.index(), next.index());
                } else {
                    roadmap.regions.link(last.index(), next.index());
                }
                last = next;
            }
        }
        Stream.concat(found.strolls.stream().flatMap(stroll -> stroll.drops.stream()), found.rides.stream())
                .forEach(
                        camp -> roadmap.regions.link(start.index(), stopAt(camp).index()));
        noteBrink(found);
    }

    private void noteBrink(Scouting found) {
        Camp camp = found.post.camp();
        long cube = camp.rides()
                ? roadmap.keyOf(camp)
                : Grid.join(
                        BRINKS.cubeOf(camp.place()),
                        Grid.FINE.index(level.gravity().altitude(camp.place())));
        List<Double> yaws = found.deadEnds.stream()
                .filter(yaw -> brinkCubes.add(Grid.join(cube, Math.round(yaw / 90))))
                .toList();
        if (!yaws.isEmpty()) {
            brinks.add(new Planner.Brink(found.post, yaws));
        }
    }

    private Stop stopAt(Camp camp) {
        return roadmap.find(camp).orElseGet(() -> {
            Stop stop = roadmap.add(camp, easy);
            open.add(new Post(stop, camp));
            return stop;
        });
    }

    private boolean isOpen(Goal goal) {
        return stopOf(goal).isEmpty();
    }

    /** The stop that has reached a goal already. */
    private Optional<Stop> stopOf(Goal goal) {
        if (goal instanceof Goal.Rim rim) {
            return roadmap.claimOf(rim.spot());
        }
        if (goal instanceof Goal.Pool pool) {
            return roadmap.firstBatherIn(pool.water());
        }
        return goal instanceof Goal.Deck deck ? roadmap.firstRiderOf(deck.platform()) : Optional.empty();
    }

    /**
     * It is made late, so that the first colours do not wait for it. Ground under water is no goal: a swimmer floats
     * over it, so the jumps aim for the water itself.
     */
    private Planner planner() {
        if (planner == null) {
            List<Spot> spots = roadmap.ground.spots();
            List<Boolean> rim = crew.play(
                    spots, (spot, motor) -> spot.kind() != Spot.Kind.UNDER_WATER && roadmap.ground.isRim(spot));
            planner = new Planner(
                    abilities,
                    level,
                    spots.stream().filter(spot -> rim.get(spot.index())).toList());
        }
        return planner;
    }

    private static <T> List<T> take(Queue<T> queue, int most, Predicate<T> isWorthIt) {
        List<T> batch = new ArrayList<>();
        while (!queue.isEmpty() && batch.size() < most) {
            Optional.of(queue.remove()).filter(isWorthIt).ifPresent(batch::add);
        }
        return batch;
    }
}
