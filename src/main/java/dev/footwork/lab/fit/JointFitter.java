package dev.footwork.lab.fit;

import dev.footwork.lab.fit.play.Effort;
import dev.footwork.lab.fit.play.Episode;
import dev.footwork.lab.fit.play.Hop;
import dev.footwork.lab.fit.play.Passage;
import dev.footwork.lab.fit.play.Stretch;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.groups.GravitySettings;
import java.util.List;
import java.util.stream.Stream;

/**
 * Fits the heights and the path at once. A fast run shows air drag better than a jump's heights do, and it changes its
 * pace at the very moments when the feet leave and meet the ground.
 */
final class JointFitter {
    private static final List<Setting<?>> SETTINGS = Stream.concat(
                    WalkIdeas.SETTINGS.stream(), JumpIdeas.SETTINGS.stream())
            .toList();

    /** The heights alone may have done without these, with other settings standing in for them. */
    private static final List<NumberSetting> SHOWN_BY_THE_PATH =
            List.of(GravitySettings.FALL_SCALE, GravitySettings.AIR_DRAG, GravitySettings.AIR_DRAG_FADE);

    /** A path whose misses fall to this share may make those of the heights so many times as large. */
    private static final double CLEARLY = 0.7;

    private static final double BEND = 1.2;

    /** A fast path also shows details of a game's timing that the fit lacks, so its misses count only this much. */
    private static final double PATH_SAY = 0.4;

    private static final int MOST_ROUNDS = 4;

    private final Search<Passage> search;
    private final JumpFitter jumps;
    private final WalkFitter walks;
    private final Effort effort;

    JointFitter(Footage footage, JumpFitter jumps, WalkFitter walks, Freedom freedom, Effort effort) {
        this.jumps = jumps;
        this.walks = walks;
        this.effort = effort;
        search = new Search<>(freedom, effort, footage.heights.noise(), SETTINGS);
    }

    /** Each round weighs the path by how well it is matched, so one that no model follows has little say. */
    Timings.Both refine(Timings.Both first) {
        boolean isMatched = walks.search.leavesNothing(first.walk());
        boolean slowsInAir = first.settings().get(GravitySettings.AIR_DRAG) > 0;
        if (!WalkIdeas.jumps(first.walk().guess())
                || !jumps.search.comesNear(first.jump())
                || (isMatched && !slowsInAir)) {
            return first;
        }
        effort.allow(0.35);
        Timings.Both start = isMatched ? first : inThePathsDrag(first);
        return slowsInAir || start.walk().miss() < CLEARLY * first.walk().miss() ? inRounds(first, start) : first;
    }

    private Timings.Both inRounds(Timings.Both first, Timings.Both start) {
        Timings.Both best = first;
        Timings.Both from = start;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            Timings.Both next = descend(from, first.jump().miss(), round > 0);
            best = keepsTheHeights(first, next) && next.score() < best.score() ? next : best;
            if (effort.isSpent() || (round > 0 && next.score() > from.score() - Search.SETTING_PRICE)) {
                break;
            }
            from = next;
        }
        return best;
    }

    private Timings.Both inThePathsDrag(Timings.Both both) {
        Search.Scored<Stretch> walk = Search.better(both.walk(), walks.withDrag(both.walk()));
        return new Timings.Both(jumps.inDragOf(walk.guess().settings(), both.jump()), walk);
    }

    /** A path whose misses are not noise could bend the jump far more than it should. */
    private boolean keepsTheHeights(Timings.Both first, Timings.Both next) {
        return next.jump().misfit() < first.jump().misfit() + 2 * Search.SETTING_PRICE
                || (next.walk().miss() < CLEARLY * first.walk().miss()
                        && next.jump().miss() < BEND * first.jump().miss());
    }

    private Timings.Both descend(Timings.Both from, double heightsMiss, boolean withIdeas) {
        Search.Scored<Passage> polished =
                search.polish(search.trial(joined(from, heightsMiss).freeing(SHOWN_BY_THE_PATH)));
        List<Search.Idea<Passage>> ideas =
                jumps.ideas().stream().map(this::inPassage).toList();
        Search.Scored<Passage> pruned = withIdeas
                ? search.prune(search.grow(polished, ideas), JumpIdeas.SETTINGS)
                : search.prune(polished, SHOWN_BY_THE_PATH);
        Search.Scored<Passage> found = search.round(pruned, List.copyOf(WalkFitter.DRAG));
        Timings.Both both = parted(found.guess(), from.jump().guess().episodes().size());
        return new Timings.Both(
                both.jump(),
                walks.search.leavesNothing(both.walk()) ? walks.search.prune(both.walk()) : walks.grow(both.walk()));
    }

    /** The heights weigh by the metres that they were missed by alone, or bending them would lighten them. */
    private Guess<Passage> joined(Timings.Both both, double heightsMiss) {
        Guess<Hop> jump = both.jump().guess();
        Guess<Stretch> walk = WalkIdeas.inAir(Timings.under(both.walk(), both.jump()));
        List<Hop> underWay =
                jumps.others(jump, flight -> walk.episodes().stream().anyMatch(part -> part.has(flight)));
        Passage passage = new Passage(
                Stream.concat(jump.episodes().stream(), underWay.stream()).toList(),
                walk.episodes(),
                PATH_SAY * heightsMiss / both.walk().miss());
        return new Guess<>(walk.settings(), jump.free(), List.of(passage)).freeing(walk.free());
    }

    private Search.Idea<Passage> inPassage(Search.Idea<Hop> idea) {
        return guess -> {
            Passage passage = guess.episodes().get(0);
            return idea.apply(part(guess, JumpIdeas.SETTINGS, passage.hops())).stream()
                    .map(jump -> new Guess<>(jump.settings(), jump.free(), List.of(passage.with(jump.episodes())))
                            .freeing(part(guess, WalkIdeas.SETTINGS, passage.stretches())
                                    .free()))
                    .toList();
        };
    }

    /** The heights alone would give up a drag that they hardly show, so the jump keeps it. */
    private Timings.Both parted(Guess<Passage> guess, int hops) {
        Passage passage = guess.episodes().get(0);
        return new Timings.Both(
                jumps.search.score(
                        part(guess, JumpIdeas.SETTINGS, passage.hops().subList(0, hops))
                                .keeping(WalkFitter.DRAG)),
                walks.search.score(
                        part(guess, WalkIdeas.SETTINGS, passage.pressedStretches(effort.rehearse(guess.settings())))));
    }

    private static <E extends Episode<E>> Guess<E> part(Guess<Passage> guess, List<Setting<?>> own, List<E> episodes) {
        return new Guess<>(
                guess.settings(), guess.free().stream().filter(own::contains).toList(), episodes);
    }
}
