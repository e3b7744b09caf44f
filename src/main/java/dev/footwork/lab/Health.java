package dev.footwork.lab;

/** Whether a preset works well enough for its metrics to mean anything. The values run from best to worst. */
public enum Health {
    SOUND("Sound"),
    NEVER_LIFTS("Never lifts off"),
    UNSTABLE("Unstable");

    private final String label;

    Health(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
