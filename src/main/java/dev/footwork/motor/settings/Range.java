package dev.footwork.motor.settings;

/** The numbers from {@code min} to {@code max}, both included. */
public record Range(double min, double max) {
    public boolean contains(double value) {
        return value >= min && value <= max;
    }

    public double clamp(double value) {
        return Math.max(min, Math.min(max, value));
    }

    /** Reads a number that must be in this range. A failure's message calls it {@code subject}. */
    public double parse(String subject, String text) throws InvalidSettingException {
        double value = Decimals.parse(subject, text);
        if (!contains(value)) {
            throw new InvalidSettingException(subject + " is " + text + ", but it must be from " + this + ".");
        }
        return value;
    }

    @Override
    public String toString() {
        return Decimals.shortest(min) + " to " + Decimals.shortest(max);
    }

    public double length() {
        return max - min;
    }
}
