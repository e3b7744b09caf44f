package dev.footwork.lab;

import dev.footwork.motor.settings.Setting;

/**
 * Reports settings that are each allowed but work badly together.
 *
 * @param setting the setting that is most at fault, beside which the panel shows the warning
 * @param fault a sentence that says what goes wrong
 * @param mend a sentence that says what to change
 * @param health whether the metrics still mean anything despite the fault
 */
public record Warning(Setting<?> setting, String fault, String mend, Health health) {
    public String text() {
        return fault + " " + mend;
    }
}
