package dev.footwork.lab.reach;

import dev.footwork.geometry.Extent;
import dev.footwork.geometry.Vectors;
import dev.footwork.lab.reach.ground.Grid;
import dev.footwork.lab.reach.ground.Spot;
import dev.footwork.level.Level;
import dev.footwork.level.Platform;
import dev.footwork.level.Volume;
import dev.footwork.motor.state.MotorState;
import dev.footwork.mover.Body;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Chooses which jumps are worth trying from a set of brinks, and puts the likeliest first. */
final class Planner {
    /** One goal is enough in each cube of this grid. */
    private static final Grid GOALS = new Grid(1.5);

    /** Each goal is tried from its best brink in each of so many directions, since a wall may bar some. */
    private static final int SECTORS = 8;

    /** A moving solid is aimed for at so many moments of its cycle, unless that is longer than so many seconds. */
    private static final int PHASES = 12;

    private static final double LONGEST_CYCLE = 120;

    /** A jump on to a moving solid, or into water, aims this many metres inside its bounds. */
    private static final double INSET = 0.6;

    /** A jump with no known goal aims so many metres ahead. */
    private static final double BLIND = 6;

    /** One such jump is made each way from each cube of this grid. */
    private static final Grid BLIND_JUMPS = new Grid(2);

    /** In judging how hard a jump looks, a metre up counts as so many ahead, and a metre down as so many fewer. */
    private static final double COST_OF_RISE = 2;

    private static final double GAIN_OF_DROP = 0.5;

    /** A post with a wall or an edge right ahead, in each of these looks. */
    record Brink(Post post, List<Double> yaws) {}

    /** A jump to try. */
    record Plan(Post from, Goal goal, double cost) {}

    private final Abilities abilities;
    private final Level level;
    private final Grid districts;
    private final Map<Long, List<Spot>> rims;

    Planner(Abilities abilities, Level level, List<Spot> rim) {
        this.abilities = abilities;
        this.level = level;
        double drop = Math.min(Skill.FURTHEST, level.geometry().extent().size().length());
        districts = new Grid(Math.max(BLIND, Math.max(drop, abilities.range(-drop))));
        rims = rim.stream().collect(Collectors.groupingBy(spot -> districts.cubeOf(spot.point())));
    }

    /** {@code isOpen} says whether a goal is wanted from anywhere, and {@code isWanted} whether from a given post. */
    List<Plan> plan(List<Brink> brinks, Predicate<Goal> isOpen, BiPredicate<Post, Goal> isWanted) {
        Map<Long, List<Post>> posts = brinks.stream()
                .map(Brink::post)
                .collect(Collectors.groupingBy(
                        post -> districts.cubeOf(post.camp().feet()), LinkedHashMap::new, Collectors.toList()));
        List<Plan> plans = new ArrayList<>();
        for (Goal goal :
                Stream.concat(rimsNear(posts.values(), isOpen), rungs()).toList()) {
            plans.addAll(bestFor(goal.point(), any -> goal, near(goal.point(), posts), isWanted));
        }
        for (int platform = 0; platform < level.geometry().platforms().size(); platform++) {
            planBoarding(platform, posts, isWanted, plans);
        }
        for (int water = 0; water < level.waters().size(); water++) {
            plans.addAll(planPlunge(water, posts, isWanted));
        }
        plans.sort(Comparator.comparingDouble(Plan::cost));
        planBlindly(brinks, plans);
        return plans;
    }

    private static void planBlindly(List<Brink> brinks, List<Plan> plans) {
        Set<Long> taken = new HashSet<>();
        for (Brink brink : brinks) {
            MotorState state = brink.post.camp().state();
            for (double yaw : brink.yaws) {
                if (taken.add(Grid.join(BLIND_JUMPS.cubeOf(brink.post.camp().place()), Math.round(yaw / 90)))) {
                    Vector3d beyond = Compass.directionOf(state, yaw).mul(BLIND).add(state.body.feet);
                    plans.add(new Plan(brink.post, new Goal.Beyond(beyond), BLIND));
                }
            }
        }
    }

    /** The foot of each ladder, which may hang too high to walk on to, and its middle. */
    private Stream<Goal> rungs() {
        return level.ladders().stream()
                .flatMap(ladder -> DoubleStream.of(-ladder.length() / 2, 0)
                        .mapToObj(along -> new Goal.Rungs(ladder.centre()
                                .fma(along, ladder.rise(), new Vector3d())
                                .fma(ladder.rungs(), ladder.toward()))));
    }

    private Stream<Goal> rimsNear(Collection<List<Post>> groups, Predicate<Goal> isOpen) {
        Set<List<Spot>> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Set<Long> taken = new HashSet<>();
        return groups.stream()
                .flatMap(group -> districts.around(group.get(0).camp().feet(), districts.metres(), rims).stream())
                .filter(seen::add)
                .flatMap(List::stream)
                .map(Goal.Rim::new)
                .filter(isOpen)
                .filter(rim -> taken.add(Grid.join(
                        GOALS.cubeOf(rim.point()),
                        Grid.FINE.index(level.gravity().altitude(rim.point())))))
                .map(Goal.class::cast);
    }

    private List<List<Post>> near(Vector3dc point, Map<Long, List<Post>> posts) {
        return districts.around(point, districts.metres(), posts);
    }

    private void planBoarding(
            int index, Map<Long, List<Post>> posts, BiPredicate<Post, Goal> isWanted, List<Plan> plans) {
        Platform platform = level.geometry().platforms().get(index);
        double cycle = Math.min(LONGEST_CYCLE, platform.motion().cycleSeconds());
        for (int i = 0; i < PHASES && cycle > 0; i++) {
            double phase = cycle * i / PHASES;
            Extent box = platform.solid().meshAt(phase).extent();
            Function<Post, Goal> deck =
                    post -> new Goal.Deck(topOf(box, post.camp().state().body), index, phase, cycle);
            plans.addAll(bestFor(box.centre(), deck, near(box.centre(), posts), isWanted));
        }
    }

    private List<Plan> planPlunge(int index, Map<Long, List<Post>> posts, BiPredicate<Post, Goal> isWanted) {
        Volume water = level.waters().get(index);
        Function<Post, Goal> pool =
                post -> new Goal.Pool(surfaceOf(water, post.camp().state().body), index);
        return bestFor(water.centre(), pool, List.copyOf(posts.values()), isWanted);
    }

    /** The point of a water's surface that is nearest to a body. The water may be turned any way. */
    private static Vector3d surfaceOf(Volume water, Body body) {
        Vector3d point = water.centre();
        Vector3d offset = body.feet.sub(point, new Vector3d());
        for (int i = 0; i < 3; i++) {
            Vector3d axis = water.axis(i);
            double half = water.halfSize().get(i);
            double inner = Math.max(0, half - INSET);
            boolean isUpright = Math.abs(axis.dot(body.up)) > Math.sqrt(0.5);
            point.fma(
                    isUpright
                            ? Math.copySign(half, axis.dot(body.up))
                            : Math.max(-inner, Math.min(inner, offset.dot(axis))),
                    axis);
        }
        return point;
    }

    /** The point on top of a box that is nearest to a body. */
    private static Vector3d topOf(Extent box, Body body) {
        Vector3d half = box.size().div(2);
        Vector3d inner = half.sub(INSET, INSET, INSET, new Vector3d()).max(Vectors.ZERO);
        Vector3d offset = body.feet.sub(box.centre(), new Vector3d()).min(inner).max(inner.negate());
        double top = half.dot(new Vector3d(body.up).absolute());
        return Vectors.flatten(offset, body.up).fma(top, body.up).add(box.centre());
    }

    private List<Plan> bestFor(
            Vector3dc centre, Function<Post, Goal> goals, List<List<Post>> groups, BiPredicate<Post, Goal> isWanted) {
        @Nullable Plan[] best = new Plan[SECTORS];
        for (List<Post> group : groups) {
            for (Post post : group) {
                Goal goal = goals.apply(post);
                double cost = costOf(post.camp().feet(), goal.point());
                if (Double.isFinite(cost)) {
                    int sector = sectorOf(post.camp(), centre);
                    Plan rival = best[sector];
                    if ((rival == null || cost < rival.cost) && isWanted.test(post, goal)) {
                        best[sector] = new Plan(post, goal, cost);
                    }
                }
            }
        }
        return Stream.of(best).filter(Objects::nonNull).toList();
    }

    /** It is infinite for a jump that no skill could make. */
    private double costOf(Vector3dc from, Vector3dc to) {
        double rise = level.gravity().altitude(to) - level.gravity().altitude(from);
        double distance = Math.sqrt(Math.max(0, from.distanceSquared(to) - rise * rise));
        return distance <= abilities.range(rise)
                ? distance + rise * (rise > 0 ? COST_OF_RISE : GAIN_OF_DROP)
                : Double.POSITIVE_INFINITY;
    }

    /** The three signs of the direction along two axes across up, and of which is the larger, name an eighth. */
    private static int sectorOf(Camp camp, Vector3dc centre) {
        Vector3d offset = centre.sub(camp.feet(), new Vector3d());
        Vector3d east = Compass.across(camp.state().body.up);
        double x = offset.dot(east);
        double y = offset.dot(east.cross(camp.state().body.up));
        return (x < 0 ? 4 : 0) + (y < 0 ? 2 : 0) + (Math.abs(x) < Math.abs(y) ? 1 : 0);
    }
}
