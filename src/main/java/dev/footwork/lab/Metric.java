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
            "The body's greatest height in a held standing jump.",
            trials -> trials.held().apex),
    TAKEOFF_DELAY(
            "takeoffDelay",
            "Take-off delay",
            Unit.SECONDS,
            "From the press to lift-off.",
            trials -> trials.held().liftOff),
    AIR_TIME(
            "airTime",
            "Air time",
            Unit.SECONDS,
            "From lift-off to touch-down.",
            trials -> trials.held().touchDown - trials.held().liftOff),
    LANDING_DIP(
            "landingDip",
            "Landing dip",
            Unit.METRES,
            "How far the body sinks below standing after touch-down.",
            trials -> trials.held().landingDip),
    CROUCH_DIP(
            "crouchDip",
            "Crouch dip",
            Unit.METRES,
            "How far the body sinks below standing before lift-off.",
            trials -> trials.held().crouchDip),
    CLEARANCE(
            "clearance",
            "Clearance",
            Unit.METRES,
            "The feet's greatest height in a held standing jump.",
            trials -> trials.held().clearance),
    TAP_APEX(
            "tapApex",
            "Tapped apex",
            Unit.METRES,
            "The body's greatest height when the button is held for 0.05 s.",
            trials -> trials.tapped().apex),
    LAUNCH_SPEED(
            "launchSpeed",
            "Launch speed",
            Unit.SPEED,
            "The body's speed at lift-off.",
            trials -> trials.held().launchSpeed),
    TIME_TO_APEX(
            "timeToApex",
            "Time to apex",
            Unit.SECONDS,
            "From the press to the apex.",
            trials -> trials.held().apexTime),
    RISE_TIME(
            "riseTime",
            "Rise time",
            Unit.SECONDS,
            "From lift-off to the apex.",
            trials -> trials.held().apexTime - trials.held().liftOff),
    FALL_TIME(
            "fallTime",
            "Fall time",
            Unit.SECONDS,
            "From the apex to touch-down.",
            trials -> trials.held().touchDown - trials.held().apexTime),
    SETTLE_TIME(
            "settleTime",
            "Settle time",
            Unit.SECONDS,
            "From touch-down until the body stays within 1 cm of standing.",
            trials -> trials.held().settled - trials.held().touchDown),
    BOUNCES(
            "bounces",
            "Bounces",
            Unit.COUNT,
            "How often the feet leave the ground again after touch-down.",
            trials -> trials.held().hasLanded() ? trials.held().bounces : Double.NaN),
    AIR_CONTROL(
            "airControl",
            "Air control",
            Unit.METRES,
            "How far the stick carries a standing jump, when it is pushed from lift-off.",
            Trials::airControl),
    TOP_SPEED(
            "topSpeed",
            "Top speed",
            Unit.SPEED,
            "The steady speed with the stick fully over, without sprint.",
            trials -> trials.run(Pace.WALK).topSpeed),
    TIME_TO_TOP_SPEED(
            "timeToTopSpeed",
            "Time to speed",
            Unit.SECONDS,
            "From standing to 90 % of the top speed.",
            trials -> trials.run(Pace.WALK).timeToTopSpeed),
    STOP_DISTANCE(
            "stopDistance",
            "Stop distance",
            Unit.METRES,
            "From letting go of the stick at top speed to standing.",
            trials -> trials.run(Pace.WALK).stopDistance()),
    TURN_AROUND_TIME(
            "turnAroundTime",
            "Turn-around",
            Unit.SECONDS,
            "From top speed to 90 % of it the other way.",
            trials -> trials.run(Pace.WALK).turnAroundTime()),
    MAX_STEP(
            "maxStep",
            "Highest step",
            Unit.METRES,
            "The highest step that is walked up.",
            trials -> trials.walkway().highestStep()),
    MAX_SLOPE(
            "maxSlope",
            "Steepest slope",
            Unit.DEGREES,
            "The steepest slope that is walked up from standing.",
            trials -> trials.walkway().steepestSlope()),
    JUMP_DISTANCE(
            "jumpDistance",
            "Jump distance",
            Unit.METRES,
            "From lift-off to touch-down in a held jump at top speed.",
            trials -> trials.run(Pace.WALK).jumpDistance()),
    SAFE_GAP(
            "safeGap",
            "Safe gap",
            Unit.METRES,
            "The widest gap that this jump clears wherever in the press window the press falls.",
            trials -> trials.safeGap(Pace.WALK, 0)),
    MAX_GAP(
            "maxGap",
            "Widest gap",
            Unit.METRES,
            "The widest gap that some timing of this jump clears.",
            trials -> trials.maxGap(Pace.WALK, 0)),
    SAFE_LEDGE(
            "safeLedge",
            "Safe ledge",
            Unit.METRES,
            "The highest ledge that this jump gets on to wherever in the press window the press falls.",
            Trials::safeLedge),
    MAX_LEDGE(
            "maxLedge",
            "Highest ledge",
            Unit.METRES,
            "The highest ledge that some timing of this jump gets on to.",
            Trials::maxLedge),
    SPRINT_JUMP_DISTANCE(
            "sprintJumpDistance",
            "Sprint jump",
            Unit.METRES,
            "From lift-off to touch-down in a held jump at a sprint.",
            trials -> trials.run(Pace.SPRINT).jumpDistance()),
    SPRINT_SAFE_GAP(
            "sprintSafeGap",
            "Sprint safe gap",
            Unit.METRES,
            "The safe gap at a sprint.",
            trials -> trials.safeGap(Pace.SPRINT, 0)),
    SPRINT_MAX_GAP(
            "sprintMaxGap",
            "Sprint widest gap",
            Unit.METRES,
            "The widest gap at a sprint.",
            trials -> trials.maxGap(Pace.SPRINT, 0)),
    LIMIT_GAP(
            "limitGap",
            "Gap limit",
            Unit.METRES,
            "The widest gap at either pace, with every air jump. A wider one is a barrier.",
            trials -> trials.limitGap(0)),
    LIMIT_LEDGE(
            "limitLedge",
            "Ledge limit",
            Unit.METRES,
            "The highest ledge at either pace, with every air jump. A higher one is a barrier.",
            Trials::limitLedge);

    /** Metrics that are read from the same kind of run. Each group is a stretch of the list. */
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

    /** As in "1.200 m". */
    public String text(double value) {
        return (Decimals.fixed(value, decimals()) + " " + unit.symbol()).strip();
    }

    /** NaN where the metric does not exist. */
    double read(Trials trials) {
        return reader.applyAsDouble(trials);
    }
}
