package dev.footwork.lab;

import dev.footwork.motor.settings.Unit;

/** Something that is measured on a preset, and can be asked for. */
public sealed interface Gauge permits Metric, ProbeGauge {
    String label();

    Unit unit();
}
