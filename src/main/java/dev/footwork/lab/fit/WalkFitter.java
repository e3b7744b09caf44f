package dev.footwork.lab.fit;

import dev.footwork.lab.fit.play.Effort;
import dev.footwork.lab.fit.play.Episode;
import dev.footwork.lab.fit.play.Press;
import dev.footwork.lab.fit.play.Stretch;
import dev.footwork.lab.trial.Pace;
import dev.footwork.lab.trial.RunTrial;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.replay.TakeKey;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The stages in which settings are fitted to a recording's path. */
final class WalkFitter {
    /** A real sprint leaves at most this share of the squared misses. */
    private static final double SPRINT_LEAVES = 0.2;

    /** A path with a jump in it can decide these too. */
    static final List<NumberSetting> DRAG = List.of(GravitySettings.AIR_DRAG, GravitySettings.AIR_DRAG_FADE);

    final Search<Stretch> search;
    private final Footage footage;
    private final Effort effort;
    private final WalkIdeas ideas;

    WalkFitter(Footage footage, Freedom freedom, Effort effort) {
        this.footage = footage;
        this.effort = effort;
        search = new Search<>(freedom, effort, footage.path.noise, WalkIdeas.SETTINGS);
        ideas = new WalkIdeas(footage.path, freedom);
    }

    /** A long slide can look like a slower pace, so a sprint is tried only if no model does without one. */
    Search.Scored<Stretch> first(Settings settings, List<Press> presses) {
        Guess<Stretch> given = new Guess<>(settings, List.of(), List.<Stretch>of());
        List<Search.Scored<Stretch>> grown = new ArrayList<>();
        for (List<TakeKey> keys : footage.steerings()) {
            if (grown.stream().noneMatch(search::explains)) {
                Guess<Stretch> steered = given.over(Footage.tellingStretches(footage.stretches(keys, presses)));
                effort.allow(0.1);
                grown.add(grow(search.bestOf(ideas.firstGuesses(steered, keys))));
            }
        }
        return grown.stream().reduce(WalkFitter::likelier).orElseGet(() -> search.score(given));
    }

    /** A sprint frees a second pace, which always helps a little, so it has to help a lot. */
    private static Search.Scored<Stretch> likelier(Search.Scored<Stretch> earlier, Search.Scored<Stretch> later) {
        boolean sprints = later.guess().episodes().stream().anyMatch(Stretch::sprints);
        return sprints && later.meanSquare() > SPRINT_LEAVES * earlier.meanSquare()
                ? earlier
                : Search.betterPerValue(earlier, later);
    }

    /** A flight that no model follows would drag the whole walk off, so the walk is then fitted to the run-ups. */
    Search.Scored<Stretch> trueToTheGround(Search.Scored<Stretch> walk) {
        List<Stretch> stretches = walk.guess().episodes();
        List<Stretch> runUps = stretches.stream()
                .flatMap(stretch -> stretch.runUp(footage.path).stream())
                .toList();
        if (search.explains(walk) || !WalkIdeas.jumps(walk.guess()) || runUps.isEmpty()) {
            return walk;
        }
        Guess<Stretch> given = new Guess<>(walk.guess().settings(), List.of(), runUps);
        Search.Scored<Stretch> asItIs = search.trial(given);
        if (search.explains(asItIs)) {
            return walk;
        }
        Search.Scored<Stretch> ground =
                grow(search.bestOf(ideas.firstGuesses(given, runUps.get(0).scene().allKeys)));
        double speedRatio = topSpeedOf(ground) / topSpeedOf(asItIs);
        boolean isBetter = search.comesNear(ground) && ground.score() < asItIs.score();
        return isBetter && Math.abs(speedRatio - 1) > Figure.SURE / 2
                ? search.trial(WalkIdeas.afterRunUp(ground.guess(), stretches))
                : walk;
    }

    private static double topSpeedOf(Search.Scored<Stretch> walk) {
        return new RunTrial(walk.guess().settings(), Pace.WALK).topSpeed;
    }

    Search.Scored<Stretch> grow(Search.Scored<Stretch> from) {
        return from.guess().episodes().isEmpty() ? from : search.prune(search.grow(from, ideas.all()));
    }

    /** The best walk with whatever air drag suits the path, which need not suit the heights. */
    Search.Scored<Stretch> withDrag(Search.Scored<Stretch> walk) {
        return search.grow(search.bestOf(ideas.withDrag(walk.guess())), ideas.all());
    }

    List<Setting<?>> decided(Search.Scored<Stretch> walk) {
        Stream<NumberSetting> drags = DRAG.stream()
                .filter(setting -> WalkIdeas.jumps(walk.guess())
                        && setting.appliesTo(walk.guess().settings()))
                .filter(setting -> search.isPinnedDown(setting, walk.guess()));
        return Stream.concat(search.decided(walk).stream(), drags).toList();
    }

    List<Stretch> allStretches(Search.Scored<Stretch> walk) {
        List<Stretch> played = walk.guess().episodes();
        boolean isPinned = played.stream().anyMatch(stretch -> stretch.source() == Episode.Source.TAKE);
        List<Stretch> others = played.stream()
                .limit(1)
                .flatMap(first -> footage.stretches(first.scene().allKeys, first.scene().allPresses).stream())
                .filter(stretch -> played.stream().noneMatch(stretch::startsWith))
                .map(stretch -> isPinned ? stretch.pinned() : stretch)
                .toList();
        return Stream.concat(played.stream(), search.adapt(walk.guess().settings(), others).stream())
                .toList();
    }
}
