package dev.footwork.lab.fit;

import dev.footwork.lab.fit.motion.Series;
import dev.footwork.lab.fit.play.Hop;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.GroundSettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** What there is to try on the recorded jumps. */
final class JumpIdeas {
    /** The settings that heights can decide, with the commonest first. */
    static final List<Setting<?>> SETTINGS = List.of(
            JumpSettings.HEIGHT,
            GravitySettings.ACCELERATION,
            JumpSettings.MODEL,
            LegSettings.MODEL,
            JumpSettings.CROUCH_ACCELERATION,
            LegSettings.STIFFNESS,
            LegSettings.DAMPING,
            JumpSettings.CROUCH_DEPTH,
            JumpSettings.EXTRA_HEIGHT,
            JumpSettings.HOLD_GRAVITY_SCALE,
            JumpSettings.RELEASE_FACTOR,
            JumpSettings.HOLD,
            JumpSettings.AIR_JUMPS,
            GravitySettings.FALL_SCALE,
            GravitySettings.APEX_SPEED,
            GravitySettings.APEX_SCALE,
            GravitySettings.AIR_DRAG_FADE,
            GravitySettings.AIR_DRAG,
            GravitySettings.MAX_FALL_SPEED,
            JumpSettings.PUSH_OFF_DAMPING,
            LegSettings.TRAVEL,
            JumpSettings.RELAUNCH,
            GroundSettings.STICK_SPEED,
            GroundSettings.PROBE_REACH,
            GroundSettings.PROBE);

    /** A plain jump has none of these. */
    private static final List<Setting<?>> SHAPING = List.of(
            GravitySettings.APEX_SCALE,
            GravitySettings.AIR_DRAG,
            GravitySettings.AIR_DRAG_FADE,
            JumpSettings.PUSH_OFF_DAMPING,
            JumpSettings.RELAUNCH,
            GroundSettings.PROBE);

    /** A dip of more than so many times the noise is real. */
    private static final double CLEAR_DIP = 4;

    /** Twice the damping ratio of legs that bounce. */
    private static final double BOUNCY = 0.4;

    /** A crouch with this share of the push, let go at this share of its dip, gets as deep a tick later. */
    private static final double LONGER = 0.75;

    private final JumpSketch sketch;
    private final Freedom freedom;
    private final double noise;
    private final boolean mayBeFeet;

    JumpIdeas(JumpSketch sketch, Freedom freedom, double noise, boolean mayBeFeet) {
        this.sketch = sketch;
        this.freedom = freedom;
        this.noise = noise;
        this.mayBeFeet = mayBeFeet;
    }

    /** The starting settings with one number free and with all, and a plain jump of the build that the dips show. */
    List<Guess<Hop>> firstGuesses(Guess<Hop> given) {
        double airJumps = given.episodes().stream()
                .mapToInt(hop -> hop.flight().airJumps().size())
                .max()
                .orElse(0);
        Guess<Hop> start = given.with(
                JumpSettings.AIR_JUMPS,
                JumpSettings.AIR_JUMPS.legal().clamp(Math.max(airJumps, given.get(JumpSettings.AIR_JUMPS))));
        Guess<Hop> own = start.freeing(numbersInUse(start.settings()));
        Guess<Hop> launched = start.freeing(List.of(JumpSketch.launchOf(start.settings())));
        List<Guess<Hop>> guesses = new ArrayList<>(List.of(sketch.aim(launched), sketch.aim(own)));
        if (mayBeFeet && LegSettings.areSprung(own.settings()) && seenBuild() == JumpSketch.Build.RIGID) {
            Stream.of(launched, own)
                    .map(guess -> sketch.aim(guess.changing(hop -> hop.followingFeet(true))))
                    .forEach(guesses::add);
        }
        for (JumpSettings.Hold hold : JumpSettings.Hold.values()) {
            guesses.add(sketch.draw(plain(start), seenBuild(), hold));
            if (seenBuild() == JumpSketch.Build.CROUCH) {
                guesses.add(sketch.drawDamped(plain(start), hold));
            }
        }
        return guesses;
    }

    Guess<Hop> plain(Guess<Hop> guess) {
        Guess<Hop> plain = guess.freeingOnly(Stream.empty())
                .changing(hop -> hop.followingFeet(false))
                .fixing(LegSettings.TRAVEL, freedom.start())
                .fixing(GravitySettings.MAX_FALL_SPEED, freedom.start());
        for (Setting<?> setting : SHAPING) {
            plain = plain.fixing(setting, Settings.DEFAULTS);
        }
        return plain;
    }

    static List<NumberSetting> numbersInUse(Settings settings) {
        List<Setting<?>> rare = List.of(GravitySettings.MAX_FALL_SPEED, LegSettings.TRAVEL, GravitySettings.FALL_SCALE);
        return SETTINGS.stream()
                .filter(Search::isLever)
                .map(NumberSetting.class::cast)
                .filter(number -> !(SHAPING.contains(number) || rare.contains(number))
                        || !settings.get(number).equals(number.defaultValue()))
                .toList();
    }

    JumpSketch.Build seenBuild() {
        if (sketch.highest().dipBefore() > CLEAR_DIP * noise) {
            return JumpSketch.Build.CROUCH;
        }
        return sketch.highest().dipAfter() > CLEAR_DIP * noise ? JumpSketch.Build.SPRUNG : JumpSketch.Build.RIGID;
    }

    List<Search.Idea<Hop>> all() {
        return List.of(
                guess -> adding(guess, GravitySettings.FALL_SCALE, guess.get(GravitySettings.FALL_SCALE)),
                guess -> adding(
                        guess, GravitySettings.AIR_DRAG, 1 / sketch.highest().riseSeconds() / 2),
                guess -> adding(guess, LegSettings.TRAVEL, 0.97 * sketch.deepest(guess)),
                guess -> adding(guess, JumpSettings.PUSH_OFF_DAMPING, Math.sqrt(guess.get(LegSettings.STIFFNESS)) / 4),
                this::hangs,
                guess -> adding(guess, GravitySettings.MAX_FALL_SPEED, 0.95 * fastestFall()),
                guess -> adding(
                        guess,
                        GravitySettings.AIR_DRAG_FADE,
                        4 * sketch.highest().peak()),
                this::otherLegs,
                JumpIdeas::unlightened,
                this::otherHolds,
                this::otherBuilds,
                this::groundChecks,
                JumpIdeas::withoutAirJumps,
                this::named);
    }

    private List<Guess<Hop>> adding(Guess<Hop> guess, NumberSetting setting, double value) {
        return guess.frees(setting) || !setting.appliesTo(guess.settings())
                ? List.of()
                : List.of(sketch.aim(guess.trying(setting, value)));
    }

    /** The zone at the top has no slope until it has an effect, so it is tried narrow and wide. */
    private List<Guess<Hop>> hangs(Guess<Hop> guess) {
        double speed = 2 * sketch.highest().peak() / sketch.highest().riseSeconds();
        double scale = guess.frees(GravitySettings.APEX_SCALE) ? guess.get(GravitySettings.APEX_SCALE) : 0.9;
        return DoubleStream.of(0.2, 0.55, 0.85)
                .mapToObj(share -> guess.trying(GravitySettings.APEX_SCALE, scale)
                        .trying(GravitySettings.APEX_SPEED, share * speed))
                .toList();
    }

    /** A descent cannot get from a dead landing to a bouncing one, or to a crouch that lasts another tick. */
    private List<Guess<Hop>> otherLegs(Guess<Hop> guess) {
        List<Guess<Hop>> others = new ArrayList<>();
        if (LegSettings.areSprung(guess.settings())) {
            others.add(guess.trying(LegSettings.DAMPING, BOUNCY * Math.sqrt(guess.get(LegSettings.STIFFNESS))));
        }
        if (JumpSketch.Build.of(guess.settings()) == JumpSketch.Build.CROUCH) {
            DoubleStream.of(0.6, 1.3)
                    .mapToObj(factor -> guess.trying(
                            JumpSettings.CROUCH_DEPTH,
                            factor * Math.min(sketch.deepest(guess), guess.get(JumpSettings.CROUCH_DEPTH))))
                    .map(sketch::aim)
                    .forEach(others::add);
            others.add(guess.trying(JumpSettings.CROUCH_DEPTH, LONGER * sketch.deepest(guess))
                    .trying(JumpSettings.CROUCH_ACCELERATION, LONGER * guess.get(JumpSettings.CROUCH_ACCELERATION)));
        }
        return others;
    }

    double fastestFall() {
        Series samples = sketch.highest().samples();
        return -samples.rate(samples.samplesIn(0.05)).values().min().orElseThrow();
    }

    private List<Guess<Hop>> otherHolds(Guess<Hop> guess) {
        return Stream.of(JumpSettings.Hold.values())
                .filter(hold -> hold != guess.get(JumpSettings.HOLD))
                .map(hold -> keepsTheArc(guess.get(JumpSettings.HOLD)) && keepsTheArc(hold)
                        ? sketch.aim(guess.with(JumpSettings.HOLD, hold).freeing(List.of(JumpSettings.RELEASE_FACTOR)))
                        : sketch.draw(guess, JumpSketch.Build.of(guess.settings()), hold))
                .toList();
    }

    /** A held jump under lightened gravity is also a plain one under that gravity, with a heavier fall. */
    private static List<Guess<Hop>> unlightened(Guess<Hop> guess) {
        if (guess.get(JumpSettings.HOLD) != JumpSettings.Hold.LIGHTEN
                || !(guess.get(JumpSettings.HOLD_GRAVITY_SCALE) > 0)) {
            return List.of();
        }
        double scale = guess.get(JumpSettings.HOLD_GRAVITY_SCALE);
        double stiffness = guess.get(LegSettings.STIFFNESS);
        Guess<Hop> plain = guess.with(JumpSettings.HOLD, JumpSettings.Hold.NONE)
                .trying(GravitySettings.ACCELERATION, guess.get(GravitySettings.ACCELERATION) * scale)
                .trying(GravitySettings.FALL_SCALE, guess.get(GravitySettings.FALL_SCALE) / scale)
                .trying(JumpSettings.HEIGHT, guess.get(JumpSettings.HEIGHT) / scale);
        // The legs either keep their pace, or sag as far and creep back as slowly as before.
        return List.of(
                plain,
                plain.trying(LegSettings.STIFFNESS, stiffness * scale)
                        .trying(LegSettings.DAMPING, guess.get(LegSettings.DAMPING) * scale));
    }

    /** A zone at the top that takes in the whole flight is only another gravity. */
    List<Guess<Hop>> unhung(Guess<Hop> guess) {
        double scale = guess.get(GravitySettings.APEX_SCALE);
        Guess<Hop> plain = guess.fixing(GravitySettings.APEX_SCALE, Settings.DEFAULTS)
                .trying(GravitySettings.ACCELERATION, guess.get(GravitySettings.ACCELERATION) * scale);
        return scale == 1 ? List.of() : List.of(sketch.aim(plain));
    }

    /** Whether a held jump is the same as with no hold at all. */
    private static boolean keepsTheArc(JumpSettings.Hold hold) {
        return hold == JumpSettings.Hold.NONE || hold == JumpSettings.Hold.CUT;
    }

    /** Strong drag changes every other setting's value, so it cannot be added to a guess that did without. */
    List<Guess<Hop>> inThickAir(Guess<Hop> guess) {
        double drag = GravitySettings.AIR_DRAG.slider().max() / 2;
        return Stream.of(JumpSettings.Hold.SUSTAIN, JumpSettings.Hold.LIGHTEN, JumpSettings.Hold.CUT)
                .map(hold -> sketch.drawWithDrag(plain(guess), seenBuild(), hold, drag))
                .map(drawn -> seenBuild() == JumpSketch.Build.CROUCH ? sketch.dampedCrouch(drawn, 1) : drawn)
                .map(sketch::aim)
                .toList();
    }

    private List<Guess<Hop>> otherBuilds(Guess<Hop> guess) {
        Guess<Hop> ofBody = guess.changing(hop -> hop.followingFeet(false));
        return Stream.of(JumpSketch.Build.values())
                .filter(build -> build != JumpSketch.Build.of(guess.settings()))
                .map(build -> sketch.draw(ofBody, build, guess.get(JumpSettings.HOLD)))
                .toList();
    }

    /** A script that looks below the feet brakes the end of a fall, and may launch more than once. */
    private List<Guess<Hop>> groundChecks(Guess<Hop> guess) {
        if (TimingSettings.isExact(guess.settings())) {
            return List.of();
        }
        if (guess.frees(GroundSettings.STICK_SPEED)) {
            Guess<Hop> other = guess.with(JumpSettings.RELAUNCH, !guess.get(JumpSettings.RELAUNCH));
            return List.of(
                    sketch.aim(other),
                    sketch.aim(other.with(JumpSettings.HOLD, JumpSettings.Hold.CUT)
                            .freeing(List.of(JumpSettings.RELEASE_FACTOR))));
        }
        Guess<Hop> overlap = guess.with(GroundSettings.PROBE, GroundSettings.Probe.OVERLAP)
                .freeing(List.of(GroundSettings.STICK_SPEED, GroundSettings.PROBE_REACH));
        return List.of(sketch.aim(overlap), sketch.aim(overlap.with(JumpSettings.RELAUNCH, true)));
    }

    /** A take may press in the air, and the recording show that nothing came of it. */
    private static List<Guess<Hop>> withoutAirJumps(Guess<Hop> guess) {
        return List.of(guess.with(JumpSettings.AIR_JUMPS, 0.0));
    }

    private List<Guess<Hop>> named(Guess<Hop> guess) {
        return List.of(guess.freeing(freedom.namedAmong(SETTINGS)));
    }
}
