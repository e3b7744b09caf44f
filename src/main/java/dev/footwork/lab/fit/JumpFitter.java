package dev.footwork.lab.fit;

import dev.footwork.lab.fit.motion.Flight;
import dev.footwork.lab.fit.play.Effort;
import dev.footwork.lab.fit.play.Episode;
import dev.footwork.lab.fit.play.Hop;
import dev.footwork.lab.fit.play.Press;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.GroundSettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.LegSettings;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The stages in which settings are fitted to a recording's heights. */
final class JumpFitter {
    /**
     * The seconds for which landings are followed. A small error puts each later bounce further out of step, so the
     * search starts with the first of these, and takes in the rest by stages.
     */
    private static final List<Double> LANDING_SECONDS = List.of(0.8, 2.0, 4.0, Double.POSITIVE_INFINITY);

    /** A jump that rises to this share of the highest was held as long. */
    private static final double AS_HIGH = 0.97;

    /** Settings that suit all the jumps may leave this many times the squared misses in the held ones. */
    private static final double COMPROMISE = 1.3;

    /** The right ground check at the wrong tick rate may leave this many times the squared misses. */
    private static final double MISTIMED = 1.5;

    final Search<Hop> search;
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
        sketch = Optional.of(footage.typicalFlights())
                .filter(flights -> !flights.isEmpty())
                .map(flights -> new JumpSketch(flights, noise, freedom, effort));
        ideas = sketch.map(shape -> new JumpIdeas(shape, freedom, noise, mayBeFeet));
        // A few named settings have no wrong model to end in, and random starts would all be confined to the same one.
        dice = ideas.filter(any -> !freedom.isNarrow()).map(each -> new JumpDice(sketch.orElseThrow(), each));
    }

    List<Search.Idea<Hop>> ideas() {
        return ideas.map(JumpIdeas::all).orElse(List.of());
    }

    Search.Scored<Hop> first() {
        effort.allow(0.1);
        Guess<Hop> given = new Guess<>(freedom.start(), List.of(), footage.tellingHops())
                .changing(hop -> hop.landingFor(LANDING_SECONDS.get(0)));
        return ideas.map(each -> withOtherLanding(scatter(first(given, each), 0.15), each))
                .orElseGet(() -> search.score(given));
    }

    private Search.Scored<Hop> first(Guess<Hop> given, JumpIdeas each) {
        Search.Scored<Hop> plain = search.bestOf(each.firstGuesses(given));
        return grow(search.explains(plain) ? plain : search.follow(each::inThickAir, plain));
    }

    /** With no dip to show what the legs do, a fall that does not end plainly may have any of the {@link Landings}. */
    private Search.Scored<Hop> withOtherLanding(Search.Scored<Hop> from, JumpIdeas each) {
        boolean isPlain = search.leavesNothing(from)
                && !LegSettings.areSprung(from.guess().settings());
        if (isPlain || dice.isEmpty() || each.seenBuild() != JumpSketch.Build.RIGID) {
            return from;
        }
        effort.allow(0.05);
        Guess<Hop> given = new Guess<>(freedom.start(), List.of(), from.guess().episodes());
        Search.Scored<Hop> aloft = scatter(first(given.changing(Landings::withoutItsEnd), each), 0.1);
        if (!search.comesNear(aloft)) {
            return from;
        }
        Guess<Hop> flight = aloft.guess().changing(hop -> hop.landingFor(LANDING_SECONDS.get(0)));
        effort.allow(0.05);
        Search.Scored<Hop> checked = search.bestOfMany(Landings.groundChecks(flight));
        Search.Scored<Hop> soft = search.bestOfMany(Landings.softLegs(flight));
        return Search.better(from, Search.better(grow(soft), grow(checked)));
    }

    /** The same jump in the air drag of other settings, which is left as it is. */
    Search.Scored<Hop> inDragOf(Settings others, Search.Scored<Hop> from) {
        Guess<Hop> dragged = from.guess()
                .keeping(List.of())
                .fixing(GravitySettings.AIR_DRAG, others)
                .fixing(GravitySettings.AIR_DRAG_FADE, others)
                .freeing(List.of(GravitySettings.ACCELERATION, GravitySettings.FALL_SCALE));
        return search.bestOf(List.of(dragged, sketch.orElseThrow().aim(dragged)));
    }

    /** Follows the landings to their ends, for as long as that leaves the flights matched. */
    Search.Scored<Hop> throughTheLandings(Search.Scored<Hop> core) {
        Search.Scored<Hop> best = core;
        for (double seconds : LANDING_SECONDS) {
            Guess<Hop> longer = best.guess().changing(hop -> hop.landingFor(seconds));
            if (longer.count() > best.guess().count()) {
                effort.allow(0.1);
                Search.Scored<Hop> next = search.score(longer);
                next = search.leavesNothing(next) ? next : search.polish(next);
                next = search.leavesNothing(next) ? next : grow(next);
                if (!suits(next.guess().changing(hop -> hop.landingFor(LANDING_SECONDS.get(0))), core)) {
                    break;
                }
                best = next;
            }
        }
        return best;
    }

    /** Whether a guess that was made for more of the recording does nearly as well on a part as one for that alone. */
    private boolean suits(Guess<Hop> part, Search.Scored<Hop> alone) {
        Search.Scored<Hop> scored = search.score(part);
        return search.explains(scored) || scored.meanSquare() < COMPROMISE * alone.meanSquare();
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
            return pruned(scatter(from, 0.5));
        }
        effort.allow(0.35);
        Search.Scored<Hop> alone = roll(search.polish(search.score(from.guess().over(held))));
        Search.Scored<Hop> extended = withTaps(alone.guess(), from.guess().episodes());
        Search.Scored<Hop> together = scatter(Search.better(from, grow(search.polish(extended))), 0.3);
        boolean suitsTheHeld = suits(together.guess().over(heldAmong(together.guess())), alone);
        return search.explains(together) || suitsTheHeld || !search.comesNear(alone) ? pruned(together) : extended;
    }

    /** Pruning is slow, so a guess that is far off has been spared it until now. */
    private Search.Scored<Hop> pruned(Search.Scored<Hop> last) {
        return search.comesNear(last) ? last : search.prune(last);
    }

    private List<Hop> heldAmong(Guess<Hop> guess) {
        double highest = sketch.orElseThrow().highest().peak();
        return guess.episodes().stream()
                .filter(hop -> hop.mayBeHeld() && hop.flight().peak() > AS_HIGH * highest)
                .toList();
    }

    /** Adds the other jumps, and changes only what leaves the held ones as they are. */
    private Search.Scored<Hop> withTaps(Guess<Hop> held, List<Hop> all) {
        Guess<Hop> cut = held.get(JumpSettings.HOLD) == JumpSettings.Hold.NONE
                ? held.with(JumpSettings.HOLD, JumpSettings.Hold.CUT)
                : held;
        List<Hop> hops = Stream.concat(held.episodes().stream(), others(cut, all).stream())
                .toList();
        Search.Scored<Hop> tapped = search.trial(
                cut.freeingOnly(Stream.of(JumpSettings.RELEASE_FACTOR)).over(hops));
        return search.score(tapped.guess().freeing(held.free()));
    }

    private Search.Scored<Hop> scatter(Search.Scored<Hop> from, double share) {
        effort.allow(share);
        Search.Scored<Hop> found = roll(from);
        return found.equals(from) ? found : grow(found);
    }

    private Search.Scored<Hop> roll(Search.Scored<Hop> from) {
        return dice.map(each -> search.scatter(from, each)).orElse(from);
    }

    /**
     * The settings that do about as well as a guess, or better. A ground check is seldom found at the game's own tick
     * rate, so the best one counts even if it does somewhat worse.
     */
    Stream<Settings> tiesWith(Search.Scored<Hop> best) {
        Stream<Search.Scored<Hop>> checked = search.rivalsOf(best)
                .filter(rival -> rival.guess().get(GroundSettings.PROBE) == GroundSettings.Probe.OVERLAP)
                .limit(1)
                .filter(rival -> rival.meanSquare() < MISTIMED * best.meanSquare());
        return Stream.concat(
                        checked, search.rivalsOf(best).filter(rival -> rival.misfit() < best.misfit() + Search.TIE))
                .map(rival -> rival.guess().settings())
                .distinct();
    }

    /** Those that the search has played, and the others with their presses fitted to its settings. */
    List<Hop> allHops(Guess<Hop> guess) {
        List<Hop> others = search.adapt(guess.settings(), others(guess, footage.hops()));
        return Stream.concat(guess.episodes().stream().map(Hop::whole), others.stream())
                .toList();
    }

    /** Some of the jumps that a guess has not played, as far as its own are followed. */
    List<Hop> others(Guess<Hop> guess, Predicate<Flight> wanted) {
        return others(
                        guess,
                        footage.hops().stream()
                                .filter(hop -> wanted.test(hop.flight()))
                                .toList())
                .stream()
                .map(hop -> hop.landingFor(LANDING_SECONDS.get(0)))
                .toList();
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
