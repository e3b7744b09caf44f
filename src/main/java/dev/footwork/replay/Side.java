package dev.footwork.replay;

/** One of the two presets that are being compared. */
public enum Side {
    A,
    B;

    public Side other() {
        return this == A ? B : A;
    }
}
