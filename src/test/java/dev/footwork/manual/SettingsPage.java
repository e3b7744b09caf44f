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

                A key is the same in a preset's file and after `--set`. A value outside its range is refused; the
                sliders cover a narrower one, and their fields take any legal value.
                [Models](models.md) gives the rules.
                """);
        for (SettingGroup group : Catalogue.GROUPS) {
            page.append("\n## ")
                    .append(group.title())
                    .append("\n\n| Key | Default | Range | Effect |\n|---|---|---|---|\n");
            group.settings().forEach(setting -> page.append(row(setting)));
        }
        page.append("""

                ## Metrics

                Each is [measured](lab.md#metrics) by running the motor. One that does not exist, such as the air
                time of a jump that never lifts off, is `-` in a table and `null` in JSON.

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
