package dev.footwork.lab.fit;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The stages in which settings are fitted to a recording's heights. */
final class JumpFitter {
    /** A jump that rises to this share of the highest was held as long. */
    private static final double AS_HIGH = 0.97;

    /** Settings that suit all the jumps may leave this many times the squared misses in the held ones. */
    private static final double COMPROMISE = 1.3;

    final Search<Hop> search;

    /** It has its own record of what was tried, since misfits to other jumps cannot be compared. */
    private final Search<Hop> heldSearch;

    private final Footage footage;
    private final Freedom freedom;
    private final Effort effort;
    private final Optional<JumpSketch> sketch;
    private final Optional<JumpIdeas> ideas;
    private final Optional<JumpDice> dice;

    JumpFitter(Footage footage, boolean mayBeFeet, Freedom freedom, Effort effort) {
        this.footage = footage;
        this.freedom = freedom;
        this.effort = effort;
        double noise = footage.heights.noise();
        search = new Search<>(freedom, effort, noise, JumpIdeas.SETTINGS);
        heldSearch = new Search<>(freedom, effort, noise, JumpIdeas.SETTINGS);
        sketch = Optional.of(footage.flights)
                .filter(flights -> !flights.isEmpty())
                .map(flights -> new JumpSketch(flights, freedom, effort));
        ideas = sketch.map(shape -> new JumpIdeas(shape, freedom, noise, mayBeFeet));
        // A few named settings have no wrong model to end in, and random starts would all be confined to the same one.
        dice = ideas.filter(any -> !freedom.isNarrow()).map(each -> new JumpDice(sketch.orElseThrow(), each));
    }

    Search.Scored<Hop> first() {
        effort.allow(0.1);
        Guess<Hop> given = new Guess<>(freedom.start(), List.of(), Footage.tellingHops(footage.hops()));
        return scatter(ideas.map(each -> first(given, each)).orElseGet(() -> search.score(given)), 0.15);
    }

    private Search.Scored<Hop> first(Guess<Hop> given, JumpIdeas each) {
        Search.Scored<Hop> plain = search.bestOf(each.firstGuesses(given));
        return grow(search.explains(plain) ? plain : search.follow(each::inThickAir, plain));
    }

    Search.Scored<Hop> grow(Search.Scored<Hop> from) {
        return ideas.map(each -> {
                    effort.allow(0.06);
                    Search.Scored<Hop> grown = search.grow(from, each.all());
                    effort.allow(0.05);
                    Search.Scored<Hop> plain = search.follow(each::unhung, grown);
                    return search.comesNear(plain) ? search.prune(plain) : plain;
                })
                .orElse(from);
    }

    /**
     * Spends what is left of the effort on jumps that are still not explained. The held jump alone is cheaper to play,
     * so it gets most of the random starts. If no model suits the tapped jumps too, the held one comes first.
     */
    Search.Scored<Hop> persist(Search.Scored<Hop> from) {
        if (search.leavesNothing(from) || dice.isEmpty()) {
            return pruned(from);
        }
        List<Hop> held = heldAmong(from.guess());
        if (held.isEmpty() || held.size() == from.guess().episodes().size()) {
            return pruned(scatter(from, 0.8));
        }
        effort.allow(0.55);
        Search.Scored<Hop> alone =
                roll(heldSearch, heldSearch.polish(heldSearch.score(from.guess().over(held))));
        Search.Scored<Hop> extended = withTaps(alone.guess(), from.guess().episodes());
        Search.Scored<Hop> together = scatter(Search.better(from, grow(search.polish(extended))), 0.7);
        Search.Scored<Hop> heldPart = heldSearch.score(together.guess().over(heldAmong(together.guess())));
        boolean suitsTheHeld = heldSearch.explains(heldPart) || heldPart.meanSquare() < COMPROMISE * alone.meanSquare();
        return search.explains(together) || suitsTheHeld || !heldSearch.comesNear(alone) ? pruned(together) : extended;
    }

    /** Pruning is slow, so a guess that is far off has been spared it until now. */
    private Search.Scored<Hop> pruned(Search.Scored<Hop> last) {
        return search.comesNear(last) ? last : search.prune(last);
    }

    private List<Hop> heldAmong(Guess<Hop> guess) {
        double highest = sketch.orElseThrow().highest().peak();
        return guess.episodes().stream()
                .filter(hop -> hop.isHeld() && hop.flight().peak() > AS_HIGH * highest)
                .toList();
    }

    /** Adds the other jumps, and changes only what leaves the held ones as they are. */
    private Search.Scored<Hop> withTaps(Guess<Hop> held, List<Hop> all) {
        Guess<Hop> cut = held.get(JumpSettings.HOLD) == JumpSettings.Hold.NONE
                ? held.with(JumpSettings.HOLD, JumpSettings.Hold.CUT)
                : held;
        List<Hop> hops = Stream.concat(held.episodes().stream(), others(cut, all).stream())
                .toList();
        Search.Scored<Hop> tapped =
                search.trial(new Guess<>(cut.settings(), List.of(JumpSettings.RELEASE_FACTOR), hops));
        return search.score(tapped.guess().freeing(held.free()));
    }

    private Search.Scored<Hop> scatter(Search.Scored<Hop> from, double share) {
        effort.allow(share);
        Search.Scored<Hop> found = roll(search, from);
        return found.equals(from) ? found : grow(found);
    }

    /** A random start may have changed the timing, which stays only if it pays its price. */
    private Search.Scored<Hop> roll(Search<Hop> among, Search.Scored<Hop> from) {
        Search.Scored<Hop> found = dice.map(each -> among.scatter(from, each)).orElse(from);
        Guess<Hop> back =
                found.guess().fixing(TimingSettings.INTEGRATION, from.guess().settings());
        if (back.equals(found.guess())) {
            return found;
        }
        Search.Scored<Hop> asBefore = Search.better(from, among.trial(among.loosen(back)));
        return found.score() + Timings.PRICE < asBefore.score() ? found : asBefore;
    }

    /** Those that the search has played, and the others with their presses fitted to its settings. */
    List<Hop> allHops(Guess<Hop> guess) {
        List<Hop> others = search.adapt(guess.settings(), others(guess, footage.hops()));
        return Stream.concat(guess.episodes().stream(), others.stream()).toList();
    }

    /** Those of some jumps that a guess has not played, each with the release that suits its settings. */
    private List<Hop> others(Guess<Hop> guess, List<Hop> hops) {
        List<Hop> played = guess.episodes();
        boolean isPinned = played.stream().anyMatch(hop -> hop.source() == Episode.Source.TAKE);
        return hops.stream()
                .filter(hop -> played.stream().noneMatch(other -> other.flight().equals(hop.flight())))
                .map(hop -> hop.followingFeet(played.get(0).ofFeet()))
                .map(hop -> isPinned ? hop.pinned() : sketch.orElseThrow().release(hop, guess.settings()))
                .toList();
    }

    List<Press> presses(List<Hop> hops, Settings settings) {
        return hops.stream()
                .flatMap(hop -> hop.presses(effort.rehearse(settings)).stream())
                .toList();
    }
}
