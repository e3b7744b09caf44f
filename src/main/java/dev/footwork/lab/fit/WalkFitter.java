package dev.footwork.lab.fit;

import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.replay.TakeKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The stages in which settings are fitted to a recording's path. */
final class WalkFitter {
    /** A real sprint, and a real air drag, leave at most these shares of the squared misses. */
    private static final double SPRINT_LEAVES = 0.2;

    private static final double DRAG_LEAVES = 0.7;

    private static final List<NumberSetting> DRAG = List.of(GravitySettings.AIR_DRAG, GravitySettings.AIR_DRAG_FADE);

    final Search<Stretch> search;
    private final Footage footage;
    private final Freedom freedom;
    private final Effort effort;
    private final WalkIdeas ideas;

    WalkFitter(Footage footage, Freedom freedom, Effort effort) {
        this.footage = footage;
        this.freedom = freedom;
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
        if (search.comesNear(walk) || !WalkIdeas.jumps(walk.guess()) || runUps.isEmpty()) {
            return walk;
        }
        Guess<Stretch> given = new Guess<>(walk.guess().settings(), List.of(), runUps);
        // Misfits to the run-ups cannot be compared with those to the whole path.
        Search<Stretch> apart = new Search<>(freedom, effort, footage.path.noise, WalkIdeas.SETTINGS);
        if (apart.comesNear(apart.trial(given))) {
            return walk;
        }
        Search.Scored<Stretch> first =
                apart.bestOf(ideas.firstGuesses(given, runUps.get(0).scene().allKeys));
        Search.Scored<Stretch> ground = apart.prune(apart.grow(first, ideas.all()));
        return apart.comesNear(ground) ? search.trial(WalkIdeas.afterRunUp(ground.guess(), stretches)) : walk;
    }

    Search.Scored<Stretch> grow(Search.Scored<Stretch> from) {
        return from.guess().episodes().isEmpty() ? from : search.prune(search.grow(from, ideas.all()));
    }

    /** If the path asks for another air drag than the heights gave, it is worth fitting the heights again with that. */
    Optional<Freedom> dragInPath(Search.Scored<Stretch> walk) {
        boolean isDone = effort.isOverdrawn() || search.explains(walk);
        if (isDone || !WalkIdeas.jumps(walk.guess()) || !freedom.varies(GravitySettings.AIR_DRAG)) {
            return Optional.empty();
        }
        effort.allow(0.2);
        return Optional.of(search.grow(search.bestOf(ideas.withDrag(walk.guess())), ideas.all()))
                .filter(dragged -> dragged.meanSquare() < DRAG_LEAVES * walk.meanSquare())
                .map(this::withoutNeedlessFade)
                .map(dragged -> search.round(dragged, List.copyOf(DRAG)))
                .map(dragged -> freedom.holding(DRAG, dragged.guess().settings()));
    }

    /** A fade of 0 is none at all, so no descent leads there from another. */
    private Search.Scored<Stretch> withoutNeedlessFade(Search.Scored<Stretch> faded) {
        Search.Scored<Stretch> plain =
                search.trial(faded.guess().fixing(GravitySettings.AIR_DRAG_FADE, freedom.start()));
        return plain.score() < faded.score() + Search.SETTING_PRICE ? plain : faded;
    }

    /** Those settings that the path pins down, which include an air drag that was taken from it. */
    List<Setting<?>> decided(Search.Scored<Stretch> walk) {
        Stream<NumberSetting> drags = DRAG.stream()
                .filter(setting -> !freedom.varies(setting) && WalkIdeas.jumps(walk.guess()))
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
