package dev.footwork.lab;

import dev.footwork.motor.settings.Setting;

/**
 * Settings that are legal alone and poor together.
 *
 * @param setting the one most at fault, beside which the panel shows this
 * @param fault a sentence on what goes wrong
 * @param mend a sentence on what to change
 * @param health whether the fault leaves the metrics worth reading
 */
public record Warning(Setting<?> setting, String fault, String mend, Health health) {
    public String text() {
        return fault + " " + mend;
    }
}
