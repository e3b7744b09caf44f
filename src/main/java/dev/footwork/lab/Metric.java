package dev.footwork.lab;

import dev.footwork.motor.settings.Unit;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;

/** A measured number that describes feel. The window, the commands and the reference page all read this list. */
public enum Metric {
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
            trials -> trials.held().hasLanded() ? trials.held().bounces : Double.NaN);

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

    /** The name in JSON and on the command line. */
    public String key() {
        return key;
    }

    public String label() {
        return label;
    }

    public Unit unit() {
        return unit;
    }

    public String meaning() {
        return meaning;
    }

    /** How many decimals are worth reading. */
    public int decimals() {
        return unit == Unit.COUNT ? 0 : DECIMALS;
    }

    OptionalDouble read(Trials trials) {
        double value = reader.applyAsDouble(trials);
        return Double.isNaN(value) ? OptionalDouble.empty() : OptionalDouble.of(value);
    }
}
