package dev.footwork.workbench.model.fit;

import dev.footwork.lab.fit.Fit;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.groups.Catalogue;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a fit changed and what it could not decide, in the words of the settings panel. */
final class FitAccount {
    private FitAccount() {}

    static String of(Fit fit) {
        return Stream.of(
                        verdict(fit),
                        figures(fit),
                        paragraph("Changed:", fit.changes(), setting -> change(setting, fit)),
                        paragraph("Changed, though other values would do as well:", fit.rough(), FitAccount::label),
                        paragraph(
                                "Left alone, since the recording cannot decide them:",
                                fit.leftAlone(),
                                FitAccount::label))
                .filter(paragraph -> !paragraph.isEmpty())
                .collect(Collectors.joining("\n\n"));
    }

    static String verdict(Fit fit) {
        return Stream.concat(Stream.of(fit.summary()), fit.advice().stream()).collect(Collectors.joining(" "));
    }

    private static String figures(Fit fit) {
        return fit.evidence().figures().stream()
                .map(figure -> figure.metric().label() + ": " + figure.text())
                .collect(Collectors.joining("\n"));
    }

    /** Each group of settings gets a line. */
    private static String paragraph(String title, List<Setting<?>> settings, Function<Setting<?>, String> words) {
        StringBuilder text = new StringBuilder(settings.isEmpty() ? "" : title);
        for (SettingGroup group : Catalogue.GROUPS) {
            List<String> named = group.settings().stream()
                    .filter(settings::contains)
                    .map(words)
                    .toList();
            if (!named.isEmpty()) {
                text.append("\n• ").append(group.title()).append(": ").append(String.join(", ", named));
            }
        }
        return text.toString();
    }

    private static String change(Setting<?> setting, Fit fit) {
        return label(setting) + " " + fit.start().text(setting) + " → "
                + fit.settings().text(setting);
    }

    private static String label(Setting<?> setting) {
        return setting.about().label().toLowerCase(Locale.ROOT);
    }
}
