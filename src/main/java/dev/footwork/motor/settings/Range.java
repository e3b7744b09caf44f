package dev.footwork.motor.settings;

/** The numbers from {@code min} to {@code max}, both included. */
public record Range(double min, double max) {
    public boolean contains(double value) {
        return value >= min && value <= max;
    }

    public double clamp(double value) {
        return Math.max(min, Math.min(max, value));
    }

    @Override
    public String toString() {
        return Decimals.shortest(min) + " to " + Decimals.shortest(max);
    }
}
