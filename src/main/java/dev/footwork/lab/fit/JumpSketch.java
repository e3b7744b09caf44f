package dev.footwork.lab.fit;

import dev.footwork.lab.fit.motion.Flight;
import dev.footwork.lab.fit.play.Arc;
import dev.footwork.lab.fit.play.Effort;
import dev.footwork.lab.fit.play.Hop;
import dev.footwork.lab.fit.play.Rehearsal;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.LegSettings;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** First values for each model of the jump, worked out from the shape of the highest recorded one. */
final class JumpSketch {
    /** The ways to leave and meet the ground. */
    enum Build {
        RIGID,
        SPRUNG,
        CROUCH;

        static Build of(Settings settings) {
            if (settings.get(JumpSettings.MODEL) == JumpSettings.Model.CROUCH) {
                return CROUCH;
            }
            return LegSettings.areSprung(settings) ? SPRUNG : RIGID;
        }
    }

    /** A dip of fewer metres than this would ask for legs that no tick rate can bear. */
    private static final double LEAST_DIP = 0.04;

    /** Legs with a damping ratio of 0.7 sink by this share of the landing speed over their frequency. */
    private static final double DIP_SHARE = 0.46;

    private static final double DAMPING_RATIO = 0.7;

    /** A crouch is first taken to let go this far into its dip. */
    private static final double LET_GO = 0.6;

    /** A crouch's dip lasts for about this much of its legs' swing. */
    private static final double DIP_RADIANS = 3;

    /** Drag is first taken to fade over so many jumps' heights, which leaves about this share of it on average. */
    private static final double FADE_HEIGHTS = 3.5;

    private static final double FADED = 0.5;

    /** A descent can finish from a peak that is off by this share. */
    private static final double NEAR_ENOUGH = 0.03;

    private static final int AIMS = 5;
    private static final int RELEASES = 8;

    private final Flight highest;
    private final double lowestPeak;
    private final double noise;
    private final Freedom freedom;
    private final Effort effort;

    JumpSketch(List<Flight> flights, double noise, Freedom freedom, Effort effort) {
        highest = Collections.max(flights, Comparator.comparingDouble(Flight::peak));
        lowestPeak = flights.stream().mapToDouble(Flight::peak).min().orElseThrow();
        this.noise = noise;
        this.freedom = freedom;
        this.effort = effort;
    }

    Flight highest() {
        return highest;
    }

    /** Replaces the launch, the legs, the hold and the strength of gravity, and keeps the rest. */
    Guess<Hop> draw(Guess<Hop> base, Build build, JumpSettings.Hold hold) {
        Guess<Hop> guess = arc(base.with(JumpSettings.HOLD, hold), hold);
        return aim(
                Build.of(base.settings()) == build && base.frees(LegSettings.STIFFNESS) ? guess : legs(guess, build));
    }

    /** The same for a crouch that loses much of its energy in the push-off. */
    Guess<Hop> drawDamped(Guess<Hop> base, JumpSettings.Hold hold) {
        return aim(dampedCrouch(arc(base.with(JumpSettings.HOLD, hold), hold), 1));
    }

    /**
     * The same under air drag k, where the rise says little of gravity. A fall of t seconds covers
     * g (t - (1 - exp(-k t)) / k) / k, and the launch is taken from the speed that it is seen to have.
     */
    Guess<Hop> drawWithDrag(Guess<Hop> base, Build build, JumpSettings.Hold hold, double drag) {
        double fall = highest.fallSeconds();
        double felt = FADED * drag;
        double falling = highest.peak() * felt / (fall + StrictMath.expm1(-felt * fall) / felt);
        double gravity = Math.min(falling, GravitySettings.ACCELERATION.slider().max());
        Guess<Hop> guess = arc(base.with(JumpSettings.HOLD, hold), hold)
                .trying(GravitySettings.AIR_DRAG, drag)
                .trying(GravitySettings.AIR_DRAG_FADE, FADE_HEIGHTS * highest.peak())
                .trying(GravitySettings.ACCELERATION, gravity)
                .trying(GravitySettings.FALL_SCALE, falling / gravity)
                .trying(JumpSettings.HEIGHT, squared(highest.launchSpeed()) / (2 * gravity));
        return legs(
                switch (hold) {
                    case NONE, CUT -> guess;
                    case LIGHTEN -> guess.trying(JumpSettings.HOLD_GRAVITY_SCALE, 0.5);
                    case SUSTAIN ->
                        guess.trying(
                                JumpSettings.EXTRA_HEIGHT, highest.launchSpeed() * (highest.riseSeconds() - fall / 2));
                },
                build);
    }

    /** A sketch in which the launch alone rises by a given share of the highest jump. */
    Guess<Hop> drawWithTap(Guess<Hop> base, Build build, JumpSettings.Hold hold, double tapShare) {
        return legs(arc(base.with(JumpSettings.HOLD, hold), hold, tapShare), build);
    }

    private Guess<Hop> arc(Guess<Hop> guess, JumpSettings.Hold hold) {
        return arc(guess, hold, Math.max(0.1, 0.75 * lowestPeak / highest.peak()));
    }

    /** Rising by h in t seconds takes a gravity of 2 h / t^2. A sustain spends part of t at the launch speed. */
    private Guess<Hop> arc(Guess<Hop> guess, JumpSettings.Hold hold, double tapShare) {
        double peak = highest.peak();
        double launch = hold == JumpSettings.Hold.SUSTAIN || hold == JumpSettings.Hold.LIGHTEN ? tapShare * peak : peak;
        double climb = hold == JumpSettings.Hold.SUSTAIN
                ? Math.sqrt(2 * launch) + (peak - launch) / Math.sqrt(2 * launch)
                : Math.sqrt(2 * peak * peak / launch);
        double gravity = squared(climb / highest.riseSeconds());
        Guess<Hop> drawn = guess.trying(GravitySettings.ACCELERATION, gravity)
                .trying(GravitySettings.FALL_SCALE, 2 * peak / squared(highest.fallSeconds()) / gravity)
                .trying(JumpSettings.HEIGHT, launch);
        return switch (hold) {
            case NONE -> drawn;
            case SUSTAIN -> drawn.trying(JumpSettings.EXTRA_HEIGHT, peak - launch);
            case LIGHTEN -> drawn.trying(JumpSettings.HOLD_GRAVITY_SCALE, tapShare);
            case CUT -> drawn.trying(JumpSettings.RELEASE_FACTOR, 0.6 * Math.sqrt(tapShare));
        };
    }

    /** A crouch's spring holds the jump's energy at the bottom of the dip d, so stiffness × d^2 / 2 = g h. */
    private Guess<Hop> legs(Guess<Hop> guess, Build build) {
        double gravity = guess.get(GravitySettings.ACCELERATION);
        double energy = gravity * guess.get(JumpSettings.HEIGHT);
        double landingSpeed = 2 * highest.peak() / highest.fallSeconds();
        Guess<Hop> impulse = guess.with(JumpSettings.MODEL, JumpSettings.Model.IMPULSE);
        return switch (build) {
            case RIGID -> impulse.with(LegSettings.MODEL, LegSettings.Model.RIGID);
            case SPRUNG -> sprung(impulse, squared(DIP_SHARE * landingSpeed / Math.max(LEAST_DIP, highest.dipAfter())));
            case CROUCH -> {
                double dip = Math.max(LEAST_DIP, highest.dipBefore());
                double stiffness = 2 * energy / squared(dip);
                yield sprung(guess.with(JumpSettings.MODEL, JumpSettings.Model.CROUCH), stiffness)
                        .trying(JumpSettings.CROUCH_DEPTH, gravity / stiffness + LET_GO * dip)
                        .trying(JumpSettings.CROUCH_ACCELERATION, energy / (LET_GO * dip));
            }
        };
    }

    /**
     * A crouch whose legs are as quick as its dip is seen to be, times a factor. Such legs may hold far more than the
     * jump's energy, and the push-off's damping takes the rest: where it leaves exp(-x) of the speed, the damping ratio
     * is close to x / (1.6 + 0.75 x).
     */
    Guess<Hop> dampedCrouch(Guess<Hop> guess, double factor) {
        double gravity = guess.get(GravitySettings.ACCELERATION);
        double dip = Math.max(LEAST_DIP, highest.dipBefore());
        double frequency = factor * DIP_RADIANS / Math.max(highest.samples().spacing(), highest.dipSeconds());
        // The body passes its standing height faster than it leaves, since the legs go on to lift it by their sag.
        double speed = Math.sqrt(2 * gravity * guess.get(JumpSettings.HEIGHT) + squared(gravity / frequency));
        double loss = Math.max(0, StrictMath.log(dip * frequency / speed));
        return sprung(guess.with(JumpSettings.MODEL, JumpSettings.Model.CROUCH), squared(frequency))
                .trying(JumpSettings.CROUCH_DEPTH, gravity / squared(frequency) + LET_GO * dip)
                .trying(JumpSettings.CROUCH_ACCELERATION, squared(frequency) * dip / (2 * LET_GO))
                .trying(JumpSettings.PUSH_OFF_DAMPING, 2 * frequency * loss / (1.6 + 0.75 * loss));
    }

    private Guess<Hop> sprung(Guess<Hop> guess, double stiffness) {
        Guess<Hop> sprung = guess.with(LegSettings.MODEL, LegSettings.Model.SPRING)
                .trying(LegSettings.STIFFNESS, stiffness)
                .trying(LegSettings.DAMPING, 2 * DAMPING_RATIO * Math.sqrt(stiffness));
        double needed = deepest(sprung);
        return needed > sprung.get(LegSettings.TRAVEL) ? sprung.trying(LegSettings.TRAVEL, 1.2 * needed) : sprung;
    }

    /** How far the legs are pressed in at the bottom of the deepest dip, if they sag as the guess says. */
    double deepest(Guess<Hop> guess) {
        return guess.get(GravitySettings.ACCELERATION) / guess.get(LegSettings.STIFFNESS)
                + Math.max(highest.dipBefore(), highest.dipAfter());
    }

    /** Makes the held jump as high as the highest, and lets go of the button in the others when that suits best. */
    Guess<Hop> aim(Guess<Hop> rough) {
        Guess<Hop> guess = freedom.confine(rough);
        NumberSetting lever = launchOf(guess.settings());
        boolean ofFeet = guess.episodes().get(0).ofFeet();
        boolean wasHeld = guess.episodes().stream().anyMatch(hop -> hop.flight().equals(highest) && hop.mayBeHeld());
        for (int i = 0; i < AIMS && wasHeld && freedom.varies(lever); i++) {
            Rehearsal rehearsal = effort.rehearse(guess.settings());
            Arc arc = rehearsal.heldJump(ofFeet);
            double higher = highest.peak() / arc.peak();
            boolean sustains = guess.get(JumpSettings.HOLD) == JumpSettings.Hold.SUSTAIN
                    && guess.frees(JumpSettings.EXTRA_HEIGHT)
                    && arc.riseTicks() > 0;
            // A sustain climbs its extra height at the launch speed, so the launch is aimed at the time of the rise.
            double stronger = sustains
                    ? squared(higher * arc.riseTicks() / rehearsal.tickRate() / highest.riseSeconds())
                    : higher;
            if (Math.max(Math.abs(higher - 1), Math.abs(stronger - 1) / 2) < NEAR_ENOUGH) {
                break;
            }
            guess = scaled(sustains ? scaled(guess, JumpSettings.EXTRA_HEIGHT, higher) : guess, lever, stronger);
        }
        Settings settings = guess.settings();
        return guess.changing(hop -> release(hop, settings));
    }

    private static Guess<Hop> scaled(Guess<Hop> guess, NumberSetting setting, double factor) {
        return guess.trying(setting, guess.get(setting) * new Range(0.5, 2).clamp(factor));
    }

    /** The setting that makes a jump higher and changes least else. */
    static NumberSetting launchOf(Settings settings) {
        return Build.of(settings) == Build.CROUCH ? JumpSettings.CROUCH_ACCELERATION : JumpSettings.HEIGHT;
    }

    /**
     * The highest jump counts as held, since nothing shows how much higher a longer press would have gone. So does one
     * that is as high, unless a release suits it clearly better.
     */
    Hop release(Hop hop, Settings settings) {
        Hop held = hop.releasedAfter(Hop.HELD);
        if (hop.flight().equals(highest) || settings.get(JumpSettings.HOLD) == JumpSettings.Hold.NONE) {
            return held;
        }
        Rehearsal rehearsal = effort.rehearse(settings);
        double tick = 1 / rehearsal.tickRate();
        ToDoubleFunction<Hop> squaredMisses = other -> Arrays.stream(rehearsal.missesOf(other))
                .map(JumpSketch::squared)
                .sum();
        Hop released = IntStream.rangeClosed(0, RELEASES)
                .mapToDouble(step -> highest.riseSeconds() * squared((double) step / RELEASES))
                .mapToObj(seconds -> hop.releasedAfter(Math.ceil(seconds / tick) * tick))
                .min(Comparator.comparingDouble(squaredMisses))
                .orElseThrow();
        double gain = squaredMisses.applyAsDouble(held) - squaredMisses.applyAsDouble(released);
        return hop.flight().isAsHighAs(highest, noise) && gain < Search.SETTING_PRICE * squared(noise)
                ? held
                : released;
    }

    private static double squared(double value) {
        return value * value;
    }
}
