package dev.footwork.lab.reach;

/** How a preset can get to some ground. */
public enum Access {
    /** Every jump on the way allows for the press window. */
    EASY("Easy"),
    TIMED("Needs timing"),
    /** It was reached, but no way back to the spawn was found, short of a respawn. */
    TRAP("Trap"),
    /** No way was found, which does not prove that there is none. */
    UNREACHED("No way found");

    private final String label;

    Access(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    public boolean isReached() {
        return this != UNREACHED;
    }
}
