package dev.footwork.manual;

import dev.footwork.lab.Metric;
import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.Catalogue;
import java.util.stream.Collectors;

/** Writes the reference of all settings and metrics from their declarations. */
final class SettingsPage {
    private SettingsPage() {}

    static String markdown() {
        StringBuilder page = new StringBuilder("""
                # Settings and metrics

                <!-- Made from the declarations by `mvn test -Dtest=ManualTest -Dmanual.update`. -->

                This page lists every setting that a preset can hold, and then every metric that Footwork measures.
                [Models](models.md) explains how the settings work together, and the [glossary](tutorial.md#glossary)
                explains words such as preset, tick and press window.

                A setting's key is its name in a preset file and after `--set` on the command line. Footwork refuses a
                value outside the range given here. Most sliders cover only part of that range, but you can type any
                allowed value into the field beside a slider.
                """);
        for (SettingGroup group : Catalogue.GROUPS) {
            page.append("\n## ")
                    .append(group.title())
                    .append("\n\n| Key | Default | Range | Effect |\n|---|---|---|---|\n");
            group.settings().forEach(setting -> page.append(row(setting)));
        }
        page.append("""

                ## Metrics

                Footwork [measures](lab.md#metrics) each metric by playing the preset. Sometimes there is nothing to
                measure: a jump that never leaves the ground has no air time, for example. The metric is then shown as
                `-` in a table and as `null` in JSON.

                | Metric | Unit | Meaning |
                |---|---|---|
                """);
        for (Metric metric : Metric.values()) {
            page.append(
                    "| `%s` | %s | %s |\n".formatted(metric.key(), metric.unit().symbol(), metric.meaning()));
        }
        return page.toString();
    }

    private static String row(Setting<?> setting) {
        String when = setting.about().condition().words();
        return "| `%s` | %s | %s | %s%s |\n"
                .formatted(
                        setting.key(),
                        Settings.DEFAULTS.text(setting),
                        range(setting),
                        setting.about().feel(),
                        when.isEmpty() ? "" : " Applies when " + when + ".");
    }

    private static String range(Setting<?> setting) {
        if (setting instanceof NumberSetting number) {
            return (number.legal() + " " + number.unit().symbol()).strip();
        }
        return setting instanceof ChoiceSetting<?> choice ? choices(choice) : "true, false";
    }

    private static <E extends Enum<E>> String choices(ChoiceSetting<E> choice) {
        return choice.choices().stream().map(choice::format).collect(Collectors.joining(", "));
    }
}
