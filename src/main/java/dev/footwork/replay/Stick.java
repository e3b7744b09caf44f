package dev.footwork.replay;

/** The movement stick's position, each part from -1 to 1. */
public record Stick(double right, double forward) {
    public static final Stick REST = new Stick(0, 0);

    public double length() {
        return Math.sqrt(right * right + forward * forward);
    }

    public boolean isAtRest() {
        return right == 0 && forward == 0;
    }
}
