package dev.footwork.lab;

import dev.footwork.lab.trial.Pace;
import dev.footwork.lab.trial.Walkway;
import dev.footwork.lab.trial.WallTrial;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.Unit;
import dev.footwork.motor.settings.groups.MoveSwitch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The numbers that a level designer builds to, for one preset. NaN stands for a size that does not exist.
 *
 * @param climbsOneWall whether wall jumps climb a single wall, so that no gap or ledge has a limit
 */
public record Sizes(
        PressWindow window, List<Size> sizes, List<Reach> reaches, boolean climbsOneWall, List<Warning> warnings) {
    /**
     * The safety margin, as a fraction. A size that must never work is this much beyond the limit, and a safe size for
     * walking is this much inside it.
     */
    public static final double MARGIN = 0.1;

    /** A door is easy to steer through when it is this many times as wide as the narrowest that the body fits. */
    public static final double EASY_DOOR = 1.5;

    /** Gaps are measured at about this many landing heights, down to a drop of twice the highest ledge. */
    private static final int HEIGHTS = 16;

    /** The kind of obstacle that a size describes. */
    public enum Kind {
        GAP("Gap", "Width of a level gap, with one press and no sprint. Never holds with every means."),
        SPRINT_GAP("Gap, with every means", "Safe at a sprint. The limit uses air jumps too."),
        DASH_GAP("Gap, with a dash", "One jump and the dashes, with no sprint. Never holds with every means."),
        GLIDE_GAP("Gap, with a glide", "One jump and a glide, with no sprint. Never holds with every means."),
        LEDGE("Ledge", "Height to jump on to. The limit uses sprint and air jumps too."),
        GRAB_LEDGE("Ledge, with a grab", "Height to catch and pull up on to. Never holds with every means."),
        SHAFT("Shaft", "Width to climb from wall to wall. Never holds with a sprint and a glide too."),
        STEP("Step", "Height to walk up. A higher one needs a jump."),
        SLOPE("Slope", "Steepness to walk up."),
        HEADROOM("Headroom", "Height of a ceiling to walk under."),
        DUCK_HEADROOM("Headroom to duck", "Height of a roof to duck or slide under."),
        JUMP_HEADROOM("Headroom to jump", "Height of a ceiling that a held jump does not touch."),
        DOOR("Door", "Width to walk through.");

        private final String label;
        private final String meaning;

        Kind(String label, String meaning) {
            this.label = label;
            this.meaning = meaning;
        }

        public String label() {
            return label;
        }

        public String meaning() {
            return meaning;
        }

        /** Whether a larger size is easier. */
        public boolean isOpening() {
            return this == HEADROOM || this == DUCK_HEADROOM || this == JUMP_HEADROOM || this == DOOR;
        }

        public Unit unit() {
            return this == SLOPE ? Unit.DEGREES : Unit.METRES;
        }
    }

    /**
     * The size that always works, the hardest that can work, and one that never works. Each is rounded in the direction
     * that keeps that statement true.
     */
    public record Size(Kind kind, double safe, double limit, double never) {}

    /** The widths of gaps whose far side is {@code rise} metres higher. */
    public record Reach(double rise, double safe, double widest, double sprintSafe, double limit) {
        public List<Size> sizes() {
            return List.of(atMost(Kind.GAP, safe, widest, limit), atMost(Kind.SPRINT_GAP, sprintSafe, limit, limit));
        }
    }

    public static Sizes of(Settings settings, PressWindow window) {
        Trials trials = new Trials(settings, window);
        List<Size> sizes = Stream.concat(
                        plainSizes(trials),
                        MoveSwitch.ALL.stream()
                                .filter(move -> move.isOn(settings))
                                .flatMap(move -> sizesOf(move, trials)))
                .sorted(Comparator.comparing(Size::kind))
                .toList();
        Set<Warning> warnings = new LinkedHashSet<>();
        List<Reach> reaches = new ArrayList<>();
        for (double rise : rises(trials.climbsOneWall() ? trials.maxLedge() : trials.limitLedge())) {
            // Each height has a budget of its own, because together they need many times what the metrics do.
            Trials own = rise == 0 ? trials : new Trials(settings, window);
            reaches.add(reach(own, rise));
            warnings.addAll(own.warnings());
        }
        warnings.addAll(trials.warnings());
        return new Sizes(window, sizes, List.copyOf(reaches), trials.climbsOneWall(), List.copyOf(warnings));
    }

    public Size get(Kind kind) {
        return sizes.stream().filter(size -> size.kind == kind).findFirst().orElseThrow();
    }

    private static Stream<Size> plainSizes(Trials trials) {
        Walkway walkway = trials.walkway();
        double step = walkway.highestStep();
        double slope = walkway.steepestSlope();
        double ceiling = walkway.lowestCeiling();
        double lowest = MoveSwitch.DUCK.isOn(trials.settings) ? trials.lowestRoof() : ceiling;
        double jumping = ceiling + trials.held().clearance;
        double door = walkway.narrowestDoor();
        return Stream.of(
                atMost(Kind.GAP, trials.safeGap(Pace.WALK, 0), trials.maxGap(Pace.WALK, 0), trials.limitGap(0)),
                atMost(Kind.SPRINT_GAP, trials.safeGap(Pace.SPRINT, 0), trials.limitGap(0), trials.limitGap(0)),
                atMost(Kind.LEDGE, trials.safeLedge(), trials.limitLedge(), trials.limitLedge()),
                atMost(Kind.STEP, (1 - MARGIN) * step, step, step),
                atMost(Kind.SLOPE, (1 - MARGIN) * slope, slope, slope),
                atLeast(Kind.HEADROOM, (1 + MARGIN) * ceiling, ceiling, lowest),
                atLeast(Kind.JUMP_HEADROOM, (1 + MARGIN) * jumping, jumping, jumping),
                atLeast(Kind.DOOR, EASY_DOOR * door, door, door));
    }

    private static Stream<Size> sizesOf(MoveSwitch move, Trials trials) {
        double window = trials.window.seconds();
        return switch (move) {
            case DASH, GLIDE ->
                Stream.of(atMost(
                        move == MoveSwitch.DASH ? Kind.DASH_GAP : Kind.GLIDE_GAP,
                        trials.safeGapWith(move),
                        trials.gapWith(move),
                        trials.limitGap(0)));
            case LEDGE ->
                Stream.of(atMost(
                        Kind.GRAB_LEDGE, trials.ledgeWithGrab(window), trials.ledgeWithGrab(0), trials.limitLedge()));
            case WALL_JUMP -> {
                WallTrial walls = trials.walls();
                double utmost = trials.climbsOneWall() ? Double.NaN : walls.shaftLimit();
                yield Stream.of(atMost(Kind.SHAFT, walls.widestShaft(window), walls.widestShaft(0), utmost));
            }
            case DUCK -> {
                double roof = trials.lowestRoof();
                yield Stream.of(atLeast(Kind.DUCK_HEADROOM, (1 + MARGIN) * roof, roof, roof));
            }
            case WALL_SLIDE -> Stream.empty();
        };
    }

    private static Size atMost(Kind kind, double safe, double limit, double utmost) {
        double never = up((1 + MARGIN) * utmost);
        return new Size(kind, down(safe), down(limit), kind == Kind.SLOPE ? Math.min(90, never) : never);
    }

    private static Size atLeast(Kind kind, double safe, double limit, double utmost) {
        return new Size(kind, up(safe), up(limit), down((1 - MARGIN) * utmost));
    }

    private static List<Double> rises(double highest) {
        if (!(highest > 0)) {
            return List.of();
        }
        double spacing = Decimals.round(3 * highest / HEIGHTS, 1);
        return IntStream.rangeClosed((int) (-2 * highest / spacing), (int) (highest / spacing))
                .mapToObj(i -> Decimals.round(i * spacing, 3))
                .toList();
    }

    private static Reach reach(Trials trials, double rise) {
        return new Reach(
                rise,
                down(trials.safeGap(Pace.WALK, rise)),
                down(trials.maxGap(Pace.WALK, rise)),
                down(trials.safeGap(Pace.SPRINT, rise)),
                down(trials.limitGap(rise)));
    }

    /** Rounds down to hundredths. Floating-point error is removed first, so that it cannot cost a whole hundredth. */
    private static double down(double size) {
        return Math.floor(Math.rint(size * 1e6) / 1e4) / 100;
    }

    private static double up(double size) {
        return -down(-size);
    }
}
