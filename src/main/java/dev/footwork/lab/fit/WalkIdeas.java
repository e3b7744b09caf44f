package dev.footwork.lab.fit;

import dev.footwork.lab.fit.motion.Footpath;
import dev.footwork.lab.fit.play.Episode;
import dev.footwork.lab.fit.play.Stretch;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.WalkSettings;
import dev.footwork.motor.state.Button;
import dev.footwork.replay.TakeKey;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** What there is to try on the recorded path. */
final class WalkIdeas {
    /** The settings that a path can decide, with the commonest first. */
    static final List<Setting<?>> SETTINGS = List.of(
            WalkSettings.SPEED,
            WalkSettings.SPRINT_SPEED,
            WalkSettings.MODEL,
            WalkSettings.ACCELERATION,
            WalkSettings.DECELERATION,
            WalkSettings.CHANGE_RATE,
            WalkSettings.FRICTION,
            WalkSettings.DRAG,
            WalkSettings.GROUND_FRICTION,
            WalkSettings.COASTS,
            WalkSettings.AIR_ACCELERATION,
            WalkSettings.STOP_SPEED,
            WalkSettings.BRAKING_FACTOR,
            WalkSettings.AIR_FRICTION,
            WalkSettings.AIR_DECELERATION,
            WalkSettings.AIR_WISH_CAP,
            WalkSettings.BACKWARD_FACTOR,
            WalkSettings.STICK_EXPONENT);

    private static final List<NumberSetting> IN_AIR = List.of(
            WalkSettings.AIR_ACCELERATION,
            WalkSettings.AIR_FRICTION,
            WalkSettings.AIR_DECELERATION,
            WalkSettings.AIR_WISH_CAP);

    /** A speed that the run does not get to is first taken to be this many times its fastest. */
    private static final double UNREACHED = 1.2;

    private final Footpath path;
    private final Freedom freedom;

    /** The steepest start and stop that the path shows, in metres a second squared. */
    private final double start;

    private final double stop;

    WalkIdeas(Footpath path, Freedom freedom) {
        this.path = path;
        this.freedom = freedom;
        start = path.steepestChange(1);
        stop = path.steepestChange(-1);
    }

    /** A steady start, an eased one and the starting model, at the speeds that go with these keys. */
    List<Guess<Stretch>> firstGuesses(Guess<Stretch> given, List<TakeKey> keys) {
        List<TakeKey> sprints = keys.stream()
                .filter(key -> key.buttons().containsKey(Button.SPRINT))
                .sorted(Comparator.comparingDouble(TakeKey::time))
                .toList();
        IntPredicate sprinting = sample -> sprints.stream()
                .takeWhile(key -> key.time() <= path.speed.time(sample))
                .reduce((earlier, later) -> later)
                .filter(key -> key.buttons().getOrDefault(Button.SPRINT, false))
                .isPresent();
        Guess<Stretch> paced = paced(
                paced(given, WalkSettings.SPEED, path.pace(sprinting.negate())),
                WalkSettings.SPRINT_SPEED,
                path.pace(sprinting));
        return Stream.of(given.get(WalkSettings.MODEL), WalkSettings.Model.APPROACH, WalkSettings.Model.SMOOTHED)
                .distinct()
                .map(model -> draw(paced, model))
                .toList();
    }

    private static Guess<Stretch> paced(Guess<Stretch> guess, NumberSetting setting, OptionalDouble speed) {
        return speed.isPresent() ? guess.trying(setting, speed.getAsDouble()) : guess;
    }

    /** An eased start is steepest at first, where its rate times the top speed is its acceleration. */
    private Guess<Stretch> draw(Guess<Stretch> base, WalkSettings.Model model) {
        Guess<Stretch> guess = base.with(WalkSettings.MODEL, model);
        double speed = guess.get(WalkSettings.SPEED);
        double rate = 1.5 * Math.min(start, Math.max(stop, start / 2)) / path.topSpeed;
        double friction = 1.3 * stop / path.topSpeed;
        return switch (model) {
            case APPROACH -> guess.trying(WalkSettings.ACCELERATION, start).trying(WalkSettings.DECELERATION, stop);
            case SMOOTHED -> guess.trying(WalkSettings.CHANGE_RATE, rate);
            case DRAG -> guess.trying(WalkSettings.DRAG, rate);
            case FORCE ->
                guess.trying(WalkSettings.ACCELERATION, start + stop)
                        .trying(WalkSettings.FRICTION, stop / guess.get(GravitySettings.ACCELERATION));
            case QUAKE ->
                guess.trying(WalkSettings.ACCELERATION, start + friction * speed)
                        .trying(WalkSettings.GROUND_FRICTION, friction)
                        .trying(WalkSettings.STOP_SPEED, speed / 3);
            case UNREAL ->
                guess.trying(WalkSettings.ACCELERATION, start)
                        .trying(WalkSettings.DECELERATION, stop / 2)
                        .trying(WalkSettings.GROUND_FRICTION, friction / 4);
        };
    }

    List<Search.Idea<Stretch>> all() {
        List<Search.Idea<Stretch>> ideas = new ArrayList<>();
        ideas.add(guess -> List.of(inAir(guess)));
        for (WalkSettings.Model model : WalkSettings.Model.values()) {
            ideas.add(guess -> otherModel(guess, model));
        }
        ideas.add(guess -> List.of(guess.freeing(List.of(WalkSettings.BRAKING_FACTOR))).stream()
                .filter(freed -> WalkSettings.BRAKING_FACTOR.appliesTo(freed.settings()))
                .toList());
        ideas.add(WalkIdeas::stick);
        ideas.add(guess -> List.of(guess.freeing(freedom.namedAmong(SETTINGS))));
        return ideas;
    }

    /** Each model with air drag, which a low jump hardly shows in its heights, but a fast run does in its path. */
    List<Guess<Stretch>> withDrag(Guess<Stretch> guess) {
        Guess<Stretch> dragged = guess.trying(
                        GravitySettings.AIR_DRAG, Math.max(2, guess.get(GravitySettings.AIR_DRAG)))
                .trying(
                        GravitySettings.AIR_DRAG_FADE,
                        GravitySettings.AIR_DRAG_FADE.slider().max() / 2);
        return Stream.of(WalkSettings.Model.values())
                .map(model -> inAir(draw(paced(dragged, WalkSettings.SPEED, fastest(guess)), model)))
                .flatMap(drawn -> Stream.of(0.0, WalkSettings.AIR_ACCELERATION.defaultValue())
                        .limit(WalkSettings.AIR_ACCELERATION.appliesTo(drawn.settings()) ? 2 : 1)
                        .map(control -> drawn.trying(WalkSettings.AIR_ACCELERATION, control)))
                .toList();
    }

    private OptionalDouble fastest(Guess<Stretch> guess) {
        return guess.episodes().stream().anyMatch(Stretch::sprints) ? OptionalDouble.empty() : path.pace(any -> true);
    }

    private List<Guess<Stretch>> otherModel(Guess<Stretch> guess, WalkSettings.Model model) {
        Guess<Stretch> drawn = inAir(draw(guess, model));
        if (model == WalkSettings.Model.SMOOTHED) {
            return List.of(
                    drawn.with(WalkSettings.COASTS, true),
                    drawn.with(WalkSettings.COASTS, false)
                            .trying(WalkSettings.CHANGE_RATE, 1.5 * start / path.topSpeed));
        }
        if (model == guess.get(WalkSettings.MODEL)) {
            return List.of();
        }
        return model == WalkSettings.Model.QUAKE ? List.of(drawn, heldBackByFriction(drawn)) : List.of(drawn);
    }

    /**
     * Quake's walk may level off under its speed, where friction takes all of the push. Below the stop speed, friction
     * is as it is at that speed, which sets how steep the start is.
     */
    private Guess<Stretch> heldBackByFriction(Guess<Stretch> quake) {
        double pace = path.pace(any -> true).orElse(path.topSpeed);
        double friction = Math.max(start, stop) / pace;
        return quake.trying(WalkSettings.SPEED, UNREACHED * path.topSpeed)
                .trying(WalkSettings.GROUND_FRICTION, friction)
                .trying(WalkSettings.ACCELERATION, friction * pace)
                .trying(WalkSettings.STOP_SPEED, pace - start / friction)
                .trying(WalkSettings.AIR_ACCELERATION, 0);
    }

    /** The same settings for other stretches, in which only what a run-up does not show may change. */
    static Guess<Stretch> afterRunUp(Guess<Stretch> runUp, List<Stretch> stretches) {
        return new Guess<>(runUp.settings(), IN_AIR, stretches).freeing(List.of(WalkSettings.DECELERATION));
    }

    static Guess<Stretch> inAir(Guess<Stretch> guess) {
        return jumps(guess) ? guess.freeing(IN_AIR) : guess;
    }

    static boolean jumps(Guess<Stretch> guess) {
        return guess.episodes().stream().anyMatch(Stretch::jumps);
    }

    /** Only a take can say that the stick was pulled back, or tilted part of the way. */
    private static List<Guess<Stretch>> stick(Guess<Stretch> guess) {
        boolean isTaken = guess.episodes().stream().anyMatch(stretch -> stretch.source() != Episode.Source.MOTION);
        return isTaken
                ? List.of(guess.freeing(List.of(WalkSettings.BACKWARD_FACTOR, WalkSettings.STICK_EXPONENT)))
                : List.of();
    }
}
