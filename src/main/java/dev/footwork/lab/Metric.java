package dev.footwork.lab;

import dev.footwork.files.text.Spelling;
import dev.footwork.lab.trial.Pace;
import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.Unit;
import dev.footwork.motor.settings.groups.MoveSwitch;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** A measured number that describes feel. The window, the commands and the reference page all read this list. */
public enum Metric implements Gauge {
    APEX(
            "Apex",
            Unit.METRES,
            "How high the body rises in a standing jump with the button held.",
            trials -> trials.held().apex),
    TAKEOFF_DELAY(
            "Take-off delay",
            Unit.SECONDS,
            "The time from pressing the button until the feet leave the ground.",
            trials -> trials.held().liftOff),
    AIR_TIME(
            "Air time",
            Unit.SECONDS,
            "The time from leaving the ground until landing.",
            trials -> trials.held().touchDown - trials.held().liftOff),
    LANDING_DIP(
            "Landing dip",
            Unit.METRES,
            "How far the body sinks below its standing height after landing.",
            trials -> trials.held().landingDip),
    CROUCH_DIP(
            "Crouch dip",
            Unit.METRES,
            "How far the body sinks below its standing height before the feet leave the ground.",
            trials -> trials.held().crouchDip),
    CLEARANCE(
            "Clearance",
            Unit.METRES,
            "How high the feet rise in a standing jump with the button held. On spring legs this is less "
                    + "than the apex.",
            trials -> trials.held().clearance),
    TAP_APEX(
            "Tapped apex",
            Unit.METRES,
            "How high the body rises when the button is held for only 0.05 s.",
            trials -> trials.tapped().apex),
    LAUNCH_SPEED(
            "Launch speed",
            Unit.SPEED,
            "How fast the body is rising when the feet leave the ground.",
            trials -> trials.held().launchSpeed),
    TIME_TO_APEX(
            "Time to apex",
            Unit.SECONDS,
            "The time from pressing the button until the top of the jump.",
            trials -> trials.held().apexTime),
    RISE_TIME(
            "Rise time",
            Unit.SECONDS,
            "The time from leaving the ground until the top of the jump.",
            trials -> trials.held().apexTime - trials.held().liftOff),
    FALL_TIME(
            "Fall time",
            Unit.SECONDS,
            "The time from the top of the jump until landing.",
            trials -> trials.held().touchDown - trials.held().apexTime),
    SETTLE_TIME(
            "Settle time",
            Unit.SECONDS,
            "The time from landing until the body stays within 1 cm of its standing height.",
            trials -> trials.held().settled - trials.held().touchDown),
    BOUNCES(
            "Bounces",
            Unit.COUNT,
            "How many times the feet leave the ground again after landing.",
            trials -> trials.held().hasLanded() ? trials.held().bounces : Double.NaN),
    AIR_CONTROL(
            "Air control",
            Unit.METRES,
            "How far a standing jump travels if the stick is pushed from the moment the feet leave the " + "ground.",
            Trials::airControl),
    TOP_SPEED(
            "Top speed",
            Unit.SPEED,
            "The steady speed with the stick pushed all the way, without sprinting.",
            trials -> trials.run(Pace.WALK).topSpeed),
    TIME_TO_TOP_SPEED(
            "Time to speed",
            Unit.SECONDS,
            "The time from standing still until the character is at 90 % of its top speed.",
            trials -> trials.run(Pace.WALK).timeToTopSpeed),
    STOP_DISTANCE(
            "Stop distance",
            Unit.METRES,
            "How far the character travels before it stops, when the stick is released at top speed.",
            trials -> trials.run(Pace.WALK).stopDistance()),
    TURN_AROUND_TIME(
            "Turn-around",
            Unit.SECONDS,
            "The time from running at top speed until running the opposite way at 90 % of that speed.",
            trials -> trials.run(Pace.WALK).turnAroundTime()),
    MAX_STEP(
            "Highest step",
            Unit.METRES,
            "The highest step that the character can walk up.",
            trials -> trials.walkway().highestStep()),
    MAX_SLOPE(
            "Steepest slope",
            Unit.DEGREES,
            "The steepest slope that the character can walk up from a standing start.",
            trials -> trials.walkway().steepestSlope()),
    JUMP_DISTANCE(
            "Jump distance",
            Unit.METRES,
            "How far a jump at top speed travels with the button held, without sprinting.",
            trials -> trials.run(Pace.WALK).jumpDistance()),
    SAFE_GAP(
            "Safe gap",
            Unit.METRES,
            "The widest gap that one running jump clears without sprinting, wherever in the press window "
                    + "the player presses.",
            trials -> trials.safeGap(Pace.WALK, 0)),
    MAX_GAP(
            "Widest gap",
            Unit.METRES,
            "The widest gap that one running jump clears with perfect timing, without sprinting.",
            trials -> trials.maxGap(Pace.WALK, 0)),
    SAFE_LEDGE(
            "Safe ledge",
            Unit.METRES,
            "The highest ledge that one running jump gets on to without sprinting, wherever in the press "
                    + "window the player presses.",
            Trials::safeLedge),
    MAX_LEDGE(
            "Highest ledge",
            Unit.METRES,
            "The highest ledge that one running jump gets on to with perfect timing, without sprinting.",
            Trials::maxLedge),
    SPRINT_JUMP_DISTANCE(
            "Sprint jump",
            Unit.METRES,
            "How far a sprinting jump travels with the button held.",
            trials -> trials.run(Pace.SPRINT).jumpDistance()),
    SPRINT_SAFE_GAP(
            "Sprint safe gap",
            Unit.METRES,
            "The widest gap that one sprinting jump clears, wherever in the press window the player " + "presses.",
            trials -> trials.safeGap(Pace.SPRINT, 0)),
    SPRINT_MAX_GAP(
            "Sprint widest gap",
            Unit.METRES,
            "The widest gap that one sprinting jump clears with perfect timing.",
            trials -> trials.maxGap(Pace.SPRINT, 0)),
    LIMIT_GAP(
            "Gap limit",
            Unit.METRES,
            "The widest gap that can be crossed with or without sprinting, using every air jump. A wider "
                    + "gap is a barrier.",
            trials -> trials.limitGap(0)),
    LIMIT_LEDGE(
            "Ledge limit",
            Unit.METRES,
            "The highest ledge that can be climbed with or without sprinting, using every air jump. A "
                    + "higher ledge is a barrier.",
            Trials::limitLedge),
    DASH_LENGTH(
            "Dash length",
            Unit.METRES,
            "How far a dash from standing travels before the character stops again.",
            trials -> trials.moves().dash().length()),
    DASH_SPEED(
            "Dash speed",
            Unit.SPEED,
            "The speed during a dash.",
            trials -> trials.moves().dash().speed()),
    DASH_GAP(
            "Gap with a dash",
            Unit.METRES,
            "The widest gap that one running jump and every dash clear with perfect timing, without sprinting.",
            trials -> trials.gapWith(MoveSwitch.DASH)),
    WALL_SLIDE_SPEED(
            "Wall slide",
            Unit.SPEED,
            "How fast the character slides down a wall.",
            trials -> trials.moves().wallSlideSpeed()),
    WALL_JUMP_HEIGHT(
            "Wall jump",
            Unit.METRES,
            "How far one wall jump rises.",
            trials -> trials.walls().height()),
    MAX_SHAFT(
            "Widest shaft",
            Unit.METRES,
            "The widest shaft that can be climbed by jumping from wall to wall, without sprinting or gliding.",
            trials -> trials.walls().widestShaft(0)),
    ONE_WALL_GAIN(
            "One-wall gain",
            Unit.METRES,
            "The most that each wall jump gains by coming back to the same wall. Above 0, any wall can be climbed.",
            Trials::gainOnOneWall),
    GRAB_LEDGE(
            "Ledge with a grab",
            Unit.METRES,
            "The highest ledge that one running jump catches and pulls up on to.",
            trials -> trials.ledgeWithGrab(0)),
    PULL_UP_TIME(
            "Pull-up time",
            Unit.SECONDS,
            "The time from catching a ledge until standing on it.",
            trials -> trials.moves().pullUpTime()),
    LOWEST_ROOF("Lowest roof", Unit.METRES, "The lowest roof that the character can duck under.", Trials::lowestRoof),
    SLIDE_LENGTH(
            "Slide length",
            Unit.METRES,
            "How far the character slides on level ground when it ducks at a sprint.",
            trials -> trials.moves().slideLength(trials.run(Pace.SPRINT))),
    GLIDE_RATIO(
            "Glide ratio",
            Unit.NONE,
            "How many metres a steady glide goes forward for each metre that it sinks.",
            trials -> trials.moves().glideRatio(trials.run(Pace.WALK))),
    GLIDE_GAP(
            "Gap with a glide",
            Unit.METRES,
            "The widest gap that one running jump and a glide clear with perfect timing, without sprinting.",
            trials -> trials.gapWith(MoveSwitch.GLIDE));

    public static final List<Metric> ALL = List.of(values());

    private static final int DECIMALS = 3;

    private final String key = ChoiceSetting.spell(this);
    private final String label;
    private final Unit unit;
    private final String meaning;
    private final ToDoubleFunction<Trials> reader;

    Metric(String label, Unit unit, String meaning, ToDoubleFunction<Trials> reader) {
        this.label = label;
        this.unit = unit;
        this.meaning = meaning;
        this.reader = reader;
    }

    /** Finds a metric by its key, in any letter case. A failure's message names the nearest. */
    public static Metric parse(String key) throws InvalidSettingException {
        List<String> keys = ALL.stream().map(Metric::key).toList();
        return ALL.stream()
                .filter(metric -> metric.key.equalsIgnoreCase(key.strip()))
                .findFirst()
                .orElseThrow(() -> new InvalidSettingException(
                        "\"%s\" is not a metric. Did you mean \"%s\"?".formatted(key, Spelling.nearest(key, keys))));
    }

    /** The metrics that at least one of these presets has. */
    public static List<Metric> of(Stream<Settings> presets) {
        List<Settings> all = presets.toList();
        return ALL.stream()
                .filter(metric -> all.stream().anyMatch(metric::appliesTo))
                .toList();
    }

    public boolean appliesTo(Settings settings) {
        return move().map(move -> move.isOn(settings)).orElse(true);
    }

    /** The move that must be on for this metric to exist. */
    public Optional<MoveSwitch> move() {
        return Optional.ofNullable(
                switch (this) {
                    case DASH_LENGTH, DASH_SPEED, DASH_GAP -> MoveSwitch.DASH;
                    case WALL_SLIDE_SPEED -> MoveSwitch.WALL_SLIDE;
                    case WALL_JUMP_HEIGHT, MAX_SHAFT, ONE_WALL_GAIN -> MoveSwitch.WALL_JUMP;
                    case GRAB_LEDGE, PULL_UP_TIME -> MoveSwitch.LEDGE;
                    case LOWEST_ROOF, SLIDE_LENGTH -> MoveSwitch.DUCK;
                    case GLIDE_RATIO, GLIDE_GAP -> MoveSwitch.GLIDE;
                    default -> null;
                });
    }

    /** What to tell someone who asks for this metric while its move is off. */
    public String absence() {
        return "%s needs a move that is off. Set %s above 0."
                .formatted(key, move().orElseThrow().setting().key());
    }

    /** The name in JSON and on the command line. */
    public String key() {
        return key;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public Unit unit() {
        return unit;
    }

    public MetricGroup group() {
        return Stream.of(MetricGroup.values())
                .filter(group -> group.metrics().contains(this))
                .findFirst()
                .orElseThrow();
    }

    public String meaning() {
        return meaning;
    }

    /** How many decimals are worth reading. */
    public int decimals() {
        return switch (unit) {
            case COUNT -> 0;
            case DEGREES -> 1;
            default -> DECIMALS;
        };
    }

    /** Formats a value with its unit, as in "1.200 m". */
    public String text(double value) {
        return (Decimals.fixed(value, decimals()) + " " + unit.symbol()).strip();
    }

    /** Returns NaN if the metric does not exist for this preset. */
    double read(Trials trials) {
        return appliesTo(trials.settings) ? reader.applyAsDouble(trials) : Double.NaN;
    }
}
