package dev.footwork.lab;

import dev.footwork.files.text.Spelling;
import dev.footwork.lab.trial.Pace;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Unit;
import java.util.EnumSet;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** A measured number that describes feel. The window, the commands and the reference page all read this list. */
public enum Metric implements Gauge {
    APEX(
            "apex",
            "Apex",
            Unit.METRES,
            "How high the body rises in a standing jump with the button held.",
            trials -> trials.held().apex),
    TAKEOFF_DELAY(
            "takeoffDelay",
            "Take-off delay",
            Unit.SECONDS,
            "The time from pressing the button until the feet leave the ground.",
            trials -> trials.held().liftOff),
    AIR_TIME(
            "airTime",
            "Air time",
            Unit.SECONDS,
            "The time from leaving the ground until landing.",
            trials -> trials.held().touchDown - trials.held().liftOff),
    LANDING_DIP(
            "landingDip",
            "Landing dip",
            Unit.METRES,
            "How far the body sinks below its standing height after landing.",
            trials -> trials.held().landingDip),
    CROUCH_DIP(
            "crouchDip",
            "Crouch dip",
            Unit.METRES,
            "How far the body sinks below its standing height before the feet leave the ground.",
            trials -> trials.held().crouchDip),
    CLEARANCE(
            "clearance",
            "Clearance",
            Unit.METRES,
            "How high the feet rise in a standing jump with the button held. On spring legs this is less "
                    + "than the apex.",
            trials -> trials.held().clearance),
    TAP_APEX(
            "tapApex",
            "Tapped apex",
            Unit.METRES,
            "How high the body rises when the button is held for only 0.05 s.",
            trials -> trials.tapped().apex),
    LAUNCH_SPEED(
            "launchSpeed",
            "Launch speed",
            Unit.SPEED,
            "How fast the body is rising when the feet leave the ground.",
            trials -> trials.held().launchSpeed),
    TIME_TO_APEX(
            "timeToApex",
            "Time to apex",
            Unit.SECONDS,
            "The time from pressing the button until the top of the jump.",
            trials -> trials.held().apexTime),
    RISE_TIME(
            "riseTime",
            "Rise time",
            Unit.SECONDS,
            "The time from leaving the ground until the top of the jump.",
            trials -> trials.held().apexTime - trials.held().liftOff),
    FALL_TIME(
            "fallTime",
            "Fall time",
            Unit.SECONDS,
            "The time from the top of the jump until landing.",
            trials -> trials.held().touchDown - trials.held().apexTime),
    SETTLE_TIME(
            "settleTime",
            "Settle time",
            Unit.SECONDS,
            "The time from landing until the body stays within 1 cm of its standing height.",
            trials -> trials.held().settled - trials.held().touchDown),
    BOUNCES(
            "bounces",
            "Bounces",
            Unit.COUNT,
            "How many times the feet leave the ground again after landing.",
            trials -> trials.held().hasLanded() ? trials.held().bounces : Double.NaN),
    AIR_CONTROL(
            "airControl",
            "Air control",
            Unit.METRES,
            "How far a standing jump travels if the stick is pushed from the moment the feet leave the " + "ground.",
            Trials::airControl),
    TOP_SPEED(
            "topSpeed",
            "Top speed",
            Unit.SPEED,
            "The steady speed with the stick pushed all the way, without sprinting.",
            trials -> trials.run(Pace.WALK).topSpeed),
    TIME_TO_TOP_SPEED(
            "timeToTopSpeed",
            "Time to speed",
            Unit.SECONDS,
            "The time from standing still until the character is at 90 % of its top speed.",
            trials -> trials.run(Pace.WALK).timeToTopSpeed),
    STOP_DISTANCE(
            "stopDistance",
            "Stop distance",
            Unit.METRES,
            "How far the character travels before it stops, when the stick is released at top speed.",
            trials -> trials.run(Pace.WALK).stopDistance()),
    TURN_AROUND_TIME(
            "turnAroundTime",
            "Turn-around",
            Unit.SECONDS,
            "The time from running at top speed until running the opposite way at 90 % of that speed.",
            trials -> trials.run(Pace.WALK).turnAroundTime()),
    MAX_STEP(
            "maxStep",
            "Highest step",
            Unit.METRES,
            "The highest step that the character can walk up.",
            trials -> trials.walkway().highestStep()),
    MAX_SLOPE(
            "maxSlope",
            "Steepest slope",
            Unit.DEGREES,
            "The steepest slope that the character can walk up from a standing start.",
            trials -> trials.walkway().steepestSlope()),
    JUMP_DISTANCE(
            "jumpDistance",
            "Jump distance",
            Unit.METRES,
            "How far a jump at top speed travels with the button held, without sprinting.",
            trials -> trials.run(Pace.WALK).jumpDistance()),
    SAFE_GAP(
            "safeGap",
            "Safe gap",
            Unit.METRES,
            "The widest gap that one running jump clears without sprinting, wherever in the press window "
                    + "the player presses.",
            trials -> trials.safeGap(Pace.WALK, 0)),
    MAX_GAP(
            "maxGap",
            "Widest gap",
            Unit.METRES,
            "The widest gap that one running jump clears with perfect timing, without sprinting.",
            trials -> trials.maxGap(Pace.WALK, 0)),
    SAFE_LEDGE(
            "safeLedge",
            "Safe ledge",
            Unit.METRES,
            "The highest ledge that one running jump gets on to without sprinting, wherever in the press "
                    + "window the player presses.",
            Trials::safeLedge),
    MAX_LEDGE(
            "maxLedge",
            "Highest ledge",
            Unit.METRES,
            "The highest ledge that one running jump gets on to with perfect timing, without sprinting.",
            Trials::maxLedge),
    SPRINT_JUMP_DISTANCE(
            "sprintJumpDistance",
            "Sprint jump",
            Unit.METRES,
            "How far a sprinting jump travels with the button held.",
            trials -> trials.run(Pace.SPRINT).jumpDistance()),
    SPRINT_SAFE_GAP(
            "sprintSafeGap",
            "Sprint safe gap",
            Unit.METRES,
            "The widest gap that one sprinting jump clears, wherever in the press window the player " + "presses.",
            trials -> trials.safeGap(Pace.SPRINT, 0)),
    SPRINT_MAX_GAP(
            "sprintMaxGap",
            "Sprint widest gap",
            Unit.METRES,
            "The widest gap that one sprinting jump clears with perfect timing.",
            trials -> trials.maxGap(Pace.SPRINT, 0)),
    LIMIT_GAP(
            "limitGap",
            "Gap limit",
            Unit.METRES,
            "The widest gap that can be crossed with or without sprinting, using every air jump. A wider "
                    + "gap is a barrier.",
            trials -> trials.limitGap(0)),
    LIMIT_LEDGE(
            "limitLedge",
            "Ledge limit",
            Unit.METRES,
            "The highest ledge that can be climbed with or without sprinting, using every air jump. A "
                    + "higher ledge is a barrier.",
            Trials::limitLedge);

    /** Metrics that are read from the same kind of run. The metrics of a group are declared next to each other. */
    public enum Group {
        JUMP("Jump", APEX, AIR_CONTROL),
        RUN("Run", TOP_SPEED, MAX_SLOPE),
        /** These take hundreds of runs each, where the others take a few. */
        REACH("Reach", JUMP_DISTANCE, LIMIT_LEDGE);

        private final String title;
        private final List<Metric> metrics;

        Group(String title, Metric first, Metric last) {
            this.title = title;
            metrics = List.copyOf(EnumSet.range(first, last));
        }

        public String title() {
            return title;
        }

        public List<Metric> metrics() {
            return metrics;
        }
    }

    public static final List<Metric> ALL = List.of(values());

    private static final int DECIMALS = 3;

    private final String key;
    private final String label;
    private final Unit unit;
    private final String meaning;
    private final ToDoubleFunction<Trials> reader;

    Metric(String key, String label, Unit unit, String meaning, ToDoubleFunction<Trials> reader) {
        this.key = key;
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

    public Group group() {
        return Stream.of(Group.values())
                .filter(group -> group.metrics.contains(this))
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
        return reader.applyAsDouble(trials);
    }
}
