package dev.footwork.motor.settings;

/** What a number is measured in. */
public enum Unit {
    METRES("m"),
    SECONDS("s"),
    SPEED("m/s"),
    ACCELERATION("m/s²"),
    DEGREES("°"),
    DEGREES_PER_SECOND("°/s"),
    DEGREES_PER_PIXEL("°/px"),
    HERTZ("Hz"),
    PER_SECOND("1/s"),
    PER_SECOND_SQUARED("1/s²"),
    FACTOR("×"),
    NONE(""),
    /** A whole number. */
    COUNT("");

    private final String symbol;

    Unit(String symbol) {
        this.symbol = symbol;
    }

    public String symbol() {
        return symbol;
    }
}
