package dev.footwork.motor.settings;

/** A number that a slider can turn: a setting, or a quantity that is worked out from several. */
public interface Dial {
    String label();

    /** A sentence on what the player feels. */
    String feel();

    Unit unit();

    Range slider();

    double read(Settings settings);

    /** Takes a value from the slider's range, or one that {@link #check} has passed. */
    Settings turn(Settings settings, double value);

    /** Reads a typed value, and refuses one that these settings cannot be turned to. */
    double check(Settings settings, String text) throws InvalidSettingException;
}
