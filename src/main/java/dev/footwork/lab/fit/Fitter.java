package dev.footwork.lab.fit;

import dev.footwork.files.GameTrace;
import dev.footwork.files.recording.Recording;
import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;
import dev.footwork.lab.fit.play.Effort;
import dev.footwork.lab.fit.play.Hop;
import dev.footwork.lab.fit.play.Stretch;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Take;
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
 * that. If the path shows more of the jump, the two are then fitted together. Timing is judged by both.
 */
public final class Fitter {
    /** The groups of settings that a fit is about. */
    private static final List<String> GROUPS = List.of("gravity", "jump", "legs", "walk", "timing");

    /** A motion that is more ticks than this from its take's times is worth a word. */
    private static final double STRAY_TICKS = 2;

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
    private final JumpFitter jumps;
    private final WalkFitter walks;
    private final Timings timings;
    private final JointFitter joint;

    private Fitter(Footage footage, boolean mayBeFeet, Freedom freedom, Effort effort) {
        this.freedom = freedom;
        this.footage = footage;
        this.effort = effort;
        this.mayBeFeet = mayBeFeet;
        jumps = new JumpFitter(footage, mayBeFeet, freedom, effort);
        walks = new WalkFitter(footage, freedom, effort);
        joint = new JointFitter(footage, jumps, walks, freedom, effort);
        timings = new Timings(jumps.search, walks.search, freedom, effort, footage);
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
        Optional<Freedom> retimed = timings.ofTheGame(both);
        if (retimed.isPresent()) {
            Fitter second = new Fitter(footage, mayBeFeet, retimed.get(), effort);
            Timings.Both other = second.search();
            // If nobody could feel its misses, the game's own timing is the likelier.
            boolean isTheGames = TimingSettings.isExact(both.settings()) && timings.explains(other);
            if (isTheGames || other.misfit() < both.misfit() - 2 * Search.SETTING_PRICE) {
                return second.finish(second.persist(other), freedom);
            }
        }
        return finish(persist(both), freedom);
    }

    private Timings.Both search() {
        Search.Scored<Hop> jump = jumps.first();
        Timings.Both both = withWalk(jump, jump.guess().settings());
        both = joint.refine(both);
        effort.allow(0.12);
        return timings.choose(both, this::regrow);
    }

    private Timings.Both persist(Timings.Both both) {
        Search.Scored<Hop> jump = jumps.persist(both.jump());
        if (jump.equals(both.jump())) {
            return both;
        }
        Timings.Both other =
                joint.refine(withWalk(jump, Timings.under(both.walk(), jump).settings()));
        // Where the heights were already down to their noise, a little more for them is not worth a worse path.
        return jumps.search.explains(both.jump()) && other.misfit() > both.misfit() ? both : other;
    }

    private Timings.Both withWalk(Search.Scored<Hop> jump, Settings settings) {
        return new Timings.Both(jump, walks.first(settings, jumps.presses(jumps.allHops(jump.guess()), settings)));
    }

    private Timings.Both regrow(Timings.Both both) {
        Search.Scored<Hop> jump = jumps.grow(jumps.search.polish(both.jump()));
        effort.allow(0.15);
        return new Timings.Both(jump, walks.grow(walks.search.trial(Timings.under(both.walk(), jump))));
    }

    private Fit finish(Timings.Both both, Freedom asked) {
        Search.Scored<Hop> landed = jumps.throughTheLandings(both.jump());
        effort.allow(1);
        effort.refine();
        Search.Scored<Hop> jump = jumps.search.round(jumps.search.again(landed), JumpIdeas.SETTINGS);
        Search.Scored<Stretch> walk = walks.search.round(
                walks.trueToTheGround(walks.search.trial(Timings.under(both.walk(), jump))), WalkIdeas.SETTINGS);
        Settings settings = walk.guess().settings();
        List<Hop> hops = jumps.allHops(jump.guess());
        List<Stretch> stretches = walks.allStretches(walk);
        List<Setting<?>> decided = new ArrayList<>(jumps.search.decided(jump));
        decided.addAll(walks.decided(walk));
        Timings.SETTINGS.stream()
                .filter(setting -> jumps.search.hasNoRival(setting, jump) || walks.search.hasNoRival(setting, walk))
                .forEach(decided::add);
        Take take = footage.take.orElseGet(() -> footage.takeOf(
                jumps.presses(hops, settings),
                stretches.stream().flatMap(Stretch::ownKeys).toList(),
                0.5 / settings.get(TimingSettings.TICK_RATE)));
        boolean strays = DoubleStream.concat(
                        hops.stream().mapToDouble(hop -> hop.lag(effort.rehearse(settings))),
                        stretches.stream().mapToDouble(Stretch::lag))
                .anyMatch(lag -> lag > STRAY_TICKS / settings.get(TimingSettings.TICK_RATE));
        List<Settings> ties =
                Stream.of(both.jump(), jump).flatMap(jumps::tiesWith).toList();
        List<Figure> figures = new Figures(footage, asked.start(), effort).of(jump, ties, walk);
        return new Fit(
                asked.start(),
                settings,
                take,
                footage.errorOf(jump.guess().over(hops), walk.guess().over(stretches), effort),
                new Fit.Evidence(hops.size(), !stretches.isEmpty(), strays, figures),
                Catalogue.ALL.stream()
                        .filter(setting -> asked.varies(setting) && isAskedAbout(setting, settings))
                        .filter(setting -> !decided.contains(setting))
                        .toList());
    }

    private boolean isAskedAbout(Setting<?> setting, Settings found) {
        boolean isRelevant = GROUPS.contains(setting.about().group())
                || freedom.changesIn(found).contains(setting);
        return freedom.isNarrow() || (isRelevant && setting.appliesTo(found));
    }
}
