package dev.footwork.lab;

import dev.footwork.motor.settings.Unit;

/** Something that can be measured on a preset, and that a solve can aim for. */
public sealed interface Gauge permits Metric, ProbeGauge {
    String label();

    Unit unit();
}
