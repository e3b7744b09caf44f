package dev.footwork.lab;

/** Whether a preset works well enough for its metrics to mean anything. Later ones are worse. */
public enum Health {
    SOUND,
    NEVER_LIFTS,
    UNSTABLE
}
