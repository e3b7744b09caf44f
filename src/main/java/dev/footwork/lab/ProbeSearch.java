package dev.footwork.lab;

import dev.footwork.lab.trial.Bisection;
import dev.footwork.lab.trial.Pace;
import dev.footwork.lab.trial.RunTrial;
import dev.footwork.lab.trial.Tactics;
import dev.footwork.level.Spawn;
import dev.footwork.motor.Motor;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.DuckSettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.replay.Run;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Searches for the press timings that make one probe's jump. Every attempt starts from standing, with the run-up that
 * top speed needs if the ground allows it. To try a press that falls between two ticks, the character starts ahead by
 * the distance that it would cover in that part of a tick.
 */
final class ProbeSearch {
    /** The first scan tries timings this many seconds apart, or further apart if that would exceed MOST_TIMINGS. */
    private static final double SCAN_SECONDS = 0.025;

    private static final int MOST_TIMINGS = 240;

    /** There are many ways to spend the moves, so each gets a coarser scan. */
    private static final int MOST_WITH_MOVES = 40;

    /** The scan's step is halved this many times to refine the ends of a press window, or the nearest miss. */
    private static final int HALVINGS = 7;

    /** Extra seconds beyond the run and the flight, in which the character can turn back or climb on. */
    private static final double SPARE_SECONDS = 3;

    private static final double LONGEST_RUN_UP = 40;
    private static final double LONGEST_SECONDS = 60;

    /**
     * A miss in metres is turned into a margin in seconds by dividing it by this speed. It counts as at least
     * LEAST_MISS, so that its margin is always negative.
     */
    private static final double MISS_SPEED = 5;

    private static final double LEAST_MISS = 1e-3;

    private record Try(double press, int tick, Spawn start, Leap.Outcome outcome, Arrival arrival) {
        boolean made() {
            return outcome.made();
        }
    }

    private final Settings settings;
    private final Route route;
    private final Pace pace;
    private final Tactics tactics;
    private final Leap leap;
    private final Motor motor;
    private final Spawn start;
    private final Spawn lip;
    private final double flightSeconds;
    private final int lastTick;

    /** The attempt in which the button is never pressed. */
    private final Try plain;

    private final double[] plainSpeeds;

    ProbeSearch(Trials trials, Route route, Leap leap) {
        this.route = route;
        this.leap = leap;
        settings = trials.settings;
        pace = leap.technique.pace();
        tactics = leap.technique.tactics();
        // A player can leave any other move unused, but the hands catch a ledge by themselves.
        motor = new Motor(
                tactics.uses(MoveSwitch.LEDGE) ? settings : MoveSwitch.LEDGE.turn(settings, false), route.level);
        RunTrial run = trials.run(pace);
        double speedingUp = run.moves() ? 2 * run.timeToTopSpeed : 0;
        flightSeconds = trials.held().hasLiftedOff() ? leap.flightSeconds : 0;
        start = route.runUp(Math.min(LONGEST_RUN_UP, run.topSpeed * (speedingUp + flightSeconds)));
        lip = route.lip();
        double speed = tactics.style() == Tactics.Style.CRAWL
                ? Math.min(run.topSpeed, settings.get(DuckSettings.SPEED))
                : run.topSpeed;
        double running = speedingUp
                + start.position().distance(route.landing.position()) / speed
                + leap.moveSeconds(route.altitude(route.takeOff) - route.altitude(route.landing));
        lastTick = (int) (Math.min(LONGEST_SECONDS, running + 2 * flightSeconds + SPARE_SECONDS) / motor.tickSeconds());
        Arrival arrival = new Arrival(route, lip, false);
        plain = new Try(
                0,
                Integer.MAX_VALUE,
                start,
                leap.play(motor, motor.spawn(start), Integer.MAX_VALUE, lastTick, arrival),
                arrival);
        plainSpeeds = arrival.speeds.build().toArray();
    }

    ProbeResult search() {
        if (plain.made()) {
            return result(ProbeResult.Verdict.NEEDS_NO_JUMP, 0, ProbeResult.WIDEST_WINDOW, plain);
        }
        // The run without a press ends at the obstacle. A useful press may come as early as a whole flight before that,
        // or as late as a whole press window after it.
        double end = plain.outcome().ticks() * motor.tickSeconds();
        double first = Math.max(0, end - flightSeconds - SPARE_SECONDS);
        double span = end + ProbeResult.WIDEST_WINDOW + settings.get(JumpSettings.COYOTE_TIME) - first;
        double step = Math.max(SCAN_SECONDS, span / (tactics.moves().isEmpty() ? MOST_TIMINGS : MOST_WITH_MOVES));
        List<Try> scan = IntStream.rangeClosed(0, (int) (span / step))
                .mapToObj(i -> attempt(first + i * step))
                .toList();
        Optional<Range> made = longestStretch(scan);
        if (made.isPresent()) {
            return window(made.get(), step);
        }
        Try nearest = nearestMiss(scan, step);
        return nearest.made() ? window(new Range(nearest.press(), nearest.press()), step) : miss(nearest);
    }

    /**
     * Measures a miss by nudging the jump until it succeeds. The arc alone would overstate the miss, because a foot can
     * still catch an edge after sinking below it.
     */
    private ProbeResult miss(Try nearest) {
        Arrival arrival = nearest.arrival();
        IntPredicate stillMisses = millimetres -> !leap.play(
                        motor,
                        motor.spawn(nearest.start()),
                        nearest.tick(),
                        lastTick,
                        new Nudge(
                                new Arrival(route, lip, true), arrival.lacking().mul(millimetres / 1000.0)))
                .made();
        // The top of a wall jump is far from the ledge, so a nudge may have to make up for that distance too.
        boolean offAWall = tactics.uses(MoveSwitch.WALL_JUMP) && arrival.verdict() == ProbeResult.Verdict.TOO_LOW;
        double largest = offAWall ? arrival.miss() : arrival.amount();
        int most = (int) (1000 * largest);
        if (arrival.verdict() == ProbeResult.Verdict.OVERSHOOTS || stillMisses.test(most)) {
            return result(arrival.verdict(), arrival.amount(), marginOf(arrival.miss()), nearest);
        }
        double amount = (Bisection.lastPassing(0, most, stillMisses) + 1) / 1000.0;
        return result(arrival.verdict(), amount, marginOf(arrival.miss() - largest + amount), nearest);
    }

    private static double marginOf(double metresMissed) {
        return -Math.max(LEAST_MISS, metresMissed) / MISS_SPEED;
    }

    private static Optional<Range> longestStretch(List<Try> scan) {
        List<Range> stretches = new ArrayList<>();
        int from = 0;
        for (int i = 0; i < scan.size(); i++) {
            if (scan.get(i).made()) {
                stretches.add(new Range(scan.get(from).press(), scan.get(i).press()));
            } else {
                from = i + 1;
            }
        }
        return stretches.stream().max(Comparator.comparingDouble(Range::length));
    }

    /**
     * Refines the nearest miss. If there is a press window narrower than the scan's step, it lies beside that miss, and
     * this returns a successful attempt inside it.
     */
    private Try nearestMiss(List<Try> scan, double step) {
        Comparator<Try> nearer = Comparator.comparingDouble(
                one -> one.made() ? -1 : one.arrival().miss());
        Try nearest = Collections.min(scan, nearer);
        for (int i = 1; i <= HALVINGS && !nearest.made(); i++) {
            double offset = step / (1 << i);
            nearest = Collections.min(
                    List.of(nearest, attempt(nearest.press() + offset), attempt(Math.max(0, nearest.press() - offset))),
                    nearer);
        }
        return nearest;
    }

    private ProbeResult window(Range made, double step) {
        double opens = edge(made.min(), -Math.min(step, made.min()));
        double window = Math.min(ProbeResult.WIDEST_WINDOW, edge(made.max(), step) - opens);
        Try middle = attempt(opens + Math.min(window, flightSeconds) / 2);
        return result(ProbeResult.Verdict.MADE, window, window, middle.made() ? middle : attempt(made.min()));
    }

    private double edge(double made, double toMiss) {
        int parts = 1 << HALVINGS;
        return made
                + toMiss
                        * Bisection.lastPassing(
                                0,
                                parts,
                                part -> attempt(made + toMiss * part / parts).made())
                        / parts;
    }

    private Try attempt(double press) {
        int tick = (int) (press / motor.tickSeconds());
        double speed = plainSpeeds[Math.min(tick, plainSpeeds.length - 1)];
        Spawn from = route.ahead(start, (press - tick * motor.tickSeconds()) * speed);
        Arrival arrival = new Arrival(route, lip, true);
        return new Try(press, tick, from, leap.play(motor, motor.spawn(from), tick, lastTick, arrival), arrival);
    }

    private ProbeResult result(ProbeResult.Verdict verdict, double amount, double margin, Try shown) {
        Leap.Outcome outcome = withEveryMoveOn(shown);
        double end = outcome.ticks() * motor.tickSeconds();
        List<TakeKey> keys = new ArrayList<>();
        keys.add(TakeKey.at(0).moving(0, 1).sprinting(pace == Pace.SPRINT).aiming(route.landing.position()));
        keys.addAll(outcome.keys());
        keys.add(TakeKey.at(end).moving(0, 0).jumping(false));
        Take take = new Take(end + 1, keys, shown.start());
        Range arc = new Range(Math.min(shown.press(), end), end);
        return new ProbeResult(
                verdict,
                amount,
                margin,
                Optional.of(new ProbeResult.Attempt(take, Run.play(settings, route.level, take), arc)));
    }

    /** The take is played with the whole preset, in which a ledge that was not needed may be caught all the same. */
    private Leap.Outcome withEveryMoveOn(Try shown) {
        if (tactics.uses(MoveSwitch.LEDGE) || !MoveSwitch.LEDGE.isOn(settings) || !shown.made()) {
            return shown.outcome();
        }
        Motor whole = new Motor(settings, route.level);
        return leap.play(whole, whole.spawn(shown.start()), shown.tick(), lastTick, new Arrival(route, lip, true));
    }
}
