package dev.footwork.lab.fit;

import dev.footwork.files.GameTrace;
import dev.footwork.files.recording.Recording;
import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Finds the settings with which the motor moves as a recording does, on a flat floor.
 *
 * <p>There the heights do not depend on the walk, so the jump is fitted to them first, and the walk to the path after
 * that. Timing changes both, and is judged by both.
 */
public final class Fitter {
    /** The groups of settings that a fit is about. */
    private static final List<String> GROUPS = List.of("gravity", "jump", "legs", "walk", "timing");

    /** A motion that is more ticks than this from its take's times is worth a word. */
    private static final double STRAY_TICKS = 2;

    private static final List<NumberSetting> DRAG = List.of(GravitySettings.AIR_DRAG, GravitySettings.AIR_DRAG_FADE);

    /** A recording as the charts can draw it, and the given take or else roughly the input that made it. */
    public record Preview(Take take, Map<Channel, double[]> channels) {
        /** Each call gives a line of its own. */
        public GameTrace line() {
            return new GameTrace("Recording", channels);
        }
    }

    private final Footage footage;
    private final Freedom freedom;
    private final Effort effort;
    private final boolean mayBeFeet;
    private final Search<Hop> jumps;
    private final Search<Stretch> walks;
    private final Optional<JumpSketch> sketch;
    private final Optional<JumpDice> dice;
    private final WalkIdeas walkIdeas;

    private Fitter(Footage footage, boolean mayBeFeet, Freedom freedom, Effort effort) {
        this.freedom = freedom;
        this.footage = footage;
        this.effort = effort;
        this.mayBeFeet = mayBeFeet;
        jumps = new Search<>(freedom, effort, footage.heights.noise(), JumpIdeas.SETTINGS);
        walks = new Search<>(freedom, effort, footage.path.noise, WalkIdeas.SETTINGS);
        sketch = Optional.of(footage.flights)
                .filter(flights -> !flights.isEmpty())
                .map(flights -> new JumpSketch(flights, freedom, effort));
        // A few named settings have no wrong model to end in, and random starts would all be confined to the same one.
        dice = jumpIdeas().filter(any -> !freedom.isNarrow()).map(ideas -> new JumpDice(sketch.orElseThrow(), ideas));
        walkIdeas = new WalkIdeas(footage.path, freedom);
    }

    /**
     * Changes as few of the starting settings as will explain the recording.
     *
     * @param take the input that made the recording, on the same clock; it is worked out if there is none
     * @param varied the only settings that may change, or none to let any
     */
    public static Fit fit(
            Recording recording, Settings start, Optional<Take> take, List<Setting<?>> varied, Progress progress)
            throws BadInputException {
        Footage footage = Footage.of(recording, take);
        footage.expectMotion(recording.name());
        return new Fitter(
                        footage,
                        !recording.isOfBody(),
                        Freedom.of(start, varied),
                        new Effort(progress, footage.longestJump()))
                .run();
    }

    /** Plays no motor, so it is quick. */
    public static Preview preview(Recording recording, Optional<Take> take) throws BadInputException {
        Footage footage = Footage.of(recording, take);
        return new Preview(take.orElseGet(footage::sketchTake), footage.channels());
    }

    private Fit run() {
        Timings.Both both = search();
        Optional<Freedom> dragged = dragInPath(both.walk());
        if (dragged.isPresent()) {
            Fitter second = new Fitter(footage, mayBeFeet, dragged.get(), effort);
            Timings.Both other = second.search();
            if (other.misfit() < both.misfit() - 2 * Search.SETTING_PRICE) {
                return second.finish(second.persist(other), freedom);
            }
        }
        return finish(persist(both), freedom);
    }

    private Timings.Both search() {
        Search.Scored<Hop> jump = scatter(firstJump(), 0.2);
        List<Press> presses = presses(allHops(jump), jump.guess().settings());
        Timings.Both both = new Timings.Both(jump, firstWalk(jump.guess().settings(), presses));
        effort.allow(0.12);
        return new Timings(jumps, walks, freedom, effort, footage).choose(both, this::regrow);
    }

    /** Spends what is left of the effort on a jump that is still not explained. */
    private Timings.Both persist(Timings.Both both) {
        Search.Scored<Hop> jump = scatter(both.jump(), 0.8);
        if (jump.equals(both.jump())) {
            return both;
        }
        Settings settings = Timings.under(both.walk(), jump).settings();
        return new Timings.Both(jump, firstWalk(settings, presses(allHops(jump), settings)));
    }

    private Search.Scored<Hop> scatter(Search.Scored<Hop> from, double share) {
        effort.allow(share);
        Search.Scored<Hop> found = dice.map(each -> jumps.scatter(from, each)).orElse(from);
        return found.equals(from) ? found : growJump(found);
    }

    private Timings.Both regrow(Timings.Both both) {
        Search.Scored<Hop> jump = growJump(jumps.polish(both.jump()));
        effort.allow(0.15);
        return new Timings.Both(jump, growWalk(walks.trial(Timings.under(both.walk(), jump))));
    }

    /** If the path asks for another air drag than the heights gave, it is worth fitting the heights again with that. */
    private Optional<Freedom> dragInPath(Search.Scored<Stretch> walk) {
        boolean isDone = effort.isOverdrawn() || walks.explains(walk);
        if (isDone || !WalkIdeas.jumps(walk.guess()) || !freedom.varies(GravitySettings.AIR_DRAG)) {
            return Optional.empty();
        }
        effort.allow(0.2);
        return Optional.of(walks.grow(walks.bestOf(walkIdeas.withDrag(walk.guess())), walkIdeas.all()))
                .filter(dragged -> dragged.meanSquare() < walk.meanSquare() / 2)
                .map(dragged -> walks.round(dragged, List.copyOf(DRAG)))
                .map(dragged -> freedom.holding(DRAG, dragged.guess().settings()));
    }

    private Search.Scored<Hop> firstJump() {
        effort.allow(0.1);
        Guess<Hop> given = new Guess<>(freedom.start(), List.of(), Footage.tellingHops(footage.hops()));
        return jumpIdeas()
                .map(ideas -> growJump(jumps.bestOf(ideas.firstGuesses(given))))
                .orElseGet(() -> jumps.score(given));
    }

    private Optional<JumpIdeas> jumpIdeas() {
        return sketch.map(shape -> new JumpIdeas(shape, freedom, footage.heights.noise(), mayBeFeet));
    }

    private Search.Scored<Hop> growJump(Search.Scored<Hop> from) {
        return jumpIdeas()
                .map(ideas -> {
                    effort.allow(0.06);
                    Search.Scored<Hop> grown = jumps.grow(from, ideas.all());
                    effort.allow(0.05);
                    return jumps.prune(grown);
                })
                .orElse(from);
    }

    /** A long slide can look like a slower pace, so a sprint is tried only if no model does without one. */
    private Search.Scored<Stretch> firstWalk(Settings settings, List<Press> presses) {
        Guess<Stretch> given = new Guess<>(settings, List.of(), List.<Stretch>of());
        List<Search.Scored<Stretch>> grown = new ArrayList<>();
        for (List<TakeKey> keys : footage.steerings()) {
            if (grown.stream().noneMatch(walks::explains)) {
                Guess<Stretch> steered = given.over(Footage.tellingStretches(footage.stretches(keys, presses)));
                effort.allow(0.1);
                grown.add(growWalk(walks.bestOf(walkIdeas.firstGuesses(steered, keys))));
            }
        }
        return grown.stream().reduce(Search::betterPerValue).orElseGet(() -> walks.score(given));
    }

    /** A flight that no model follows would drag the whole walk off, so the walk is then fitted to the run-ups. */
    private Search.Scored<Stretch> trueToTheGround(Search.Scored<Stretch> walk) {
        List<Stretch> stretches = walk.guess().episodes();
        List<Stretch> runUps = stretches.stream()
                .flatMap(stretch -> stretch.runUp(footage.path).stream())
                .toList();
        if (walks.comesNear(walk) || !WalkIdeas.jumps(walk.guess()) || runUps.isEmpty()) {
            return walk;
        }
        Guess<Stretch> given = new Guess<>(walk.guess().settings(), List.of(), runUps);
        Search.Scored<Stretch> ground = growWalk(
                walks.bestOf(walkIdeas.firstGuesses(given, runUps.get(0).scene().allKeys)));
        return walks.explains(ground) ? walks.trial(WalkIdeas.afterRunUp(ground.guess(), stretches)) : walk;
    }

    private Search.Scored<Stretch> growWalk(Search.Scored<Stretch> from) {
        return from.guess().episodes().isEmpty() ? from : walks.prune(walks.grow(from, walkIdeas.all()));
    }

    /** Those that the search has played, and the others with their presses fitted to its settings. */
    private List<Hop> allHops(Search.Scored<Hop> jump) {
        List<Hop> played = jump.guess().episodes();
        Settings settings = jump.guess().settings();
        boolean isPinned = played.stream().anyMatch(hop -> hop.source() == Episode.Source.TAKE);
        List<Hop> others = footage.hops().stream()
                .filter(hop -> played.stream().noneMatch(other -> other.flight().equals(hop.flight())))
                .map(hop -> hop.followingFeet(played.get(0).ofFeet()))
                .map(hop -> isPinned ? hop.pinned() : sketch.orElseThrow().release(hop, settings))
                .toList();
        return Stream.concat(played.stream(), jumps.adapt(settings, others).stream())
                .toList();
    }

    private List<Stretch> allStretches(Search.Scored<Stretch> walk) {
        List<Stretch> played = walk.guess().episodes();
        boolean isPinned = played.stream().anyMatch(stretch -> stretch.source() == Episode.Source.TAKE);
        List<Stretch> others = played.stream()
                .limit(1)
                .flatMap(first -> footage.stretches(first.scene().allKeys, first.scene().allPresses).stream())
                .filter(stretch -> played.stream().noneMatch(stretch::startsWith))
                .map(stretch -> isPinned ? stretch.pinned() : stretch)
                .toList();
        return Stream.concat(played.stream(), walks.adapt(walk.guess().settings(), others).stream())
                .toList();
    }

    private List<Press> presses(List<Hop> hops, Settings settings) {
        return hops.stream()
                .flatMap(hop -> hop.presses(effort.rehearse(settings)).stream())
                .toList();
    }

    private Fit finish(Timings.Both both, Freedom asked) {
        effort.allow(1);
        Search.Scored<Hop> jump = jumps.round(both.jump(), JumpIdeas.SETTINGS);
        Search.Scored<Stretch> walk =
                walks.round(trueToTheGround(walks.score(Timings.under(both.walk(), jump))), WalkIdeas.SETTINGS);
        Settings settings = walk.guess().settings();
        List<Hop> hops = allHops(jump);
        List<Stretch> stretches = allStretches(walk);
        List<Setting<?>> decided = new ArrayList<>(jumps.decided(jump));
        decided.addAll(walks.decided(walk));
        Timings.SETTINGS.stream()
                .filter(setting -> jumps.hasNoRival(setting, jump) || walks.hasNoRival(setting, walk))
                .forEach(decided::add);
        Take take = footage.take.orElseGet(() -> footage.takeOf(
                presses(hops, settings),
                stretches.stream().flatMap(Stretch::ownKeys).toList(),
                0.5 / settings.get(TimingSettings.TICK_RATE)));
        boolean strays = DoubleStream.concat(
                        hops.stream().mapToDouble(hop -> hop.lag(effort.rehearse(settings))),
                        stretches.stream().mapToDouble(Stretch::lag))
                .anyMatch(lag -> lag > STRAY_TICKS / settings.get(TimingSettings.TICK_RATE));
        return new Fit(
                asked.start(),
                settings,
                take,
                footage.errorOf(jump.guess().over(hops), walk.guess().over(stretches), effort),
                new Fit.Evidence(hops.size(), !stretches.isEmpty(), strays, footage.hasOnlyFaintJumps()),
                Catalogue.ALL.stream()
                        .filter(setting -> freedom.varies(setting) && isAskedAbout(setting, settings))
                        .filter(setting -> !decided.contains(setting))
                        .toList());
    }

    private boolean isAskedAbout(Setting<?> setting, Settings found) {
        boolean isRelevant = GROUPS.contains(setting.about().group())
                || freedom.changesIn(found).contains(setting);
        return freedom.isNarrow() || (isRelevant && setting.appliesTo(found));
    }
}
