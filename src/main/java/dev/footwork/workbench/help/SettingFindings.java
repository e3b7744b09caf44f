package dev.footwork.workbench.help;

import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Lists every setting for the search, and says why the panel cannot show some of them now. */
public final class SettingFindings {
    private SettingFindings() {}

    /** {@code edited} holds the sides that the panel edits. */
    public static Stream<Finding> of(Sides<Settings> settings, List<Side> edited, Consumer<Setting<?>> show) {
        return Catalogue.ALL.stream().map(setting -> {
            Optional<String> obstacle = obstacle(setting, settings, edited);
            return new Finding(
                    Catalogue.fullLabel(setting),
                    "Setting",
                    setting.key(),
                    obstacle.map(reason -> reason + " ").orElse("")
                            + setting.about().feel(),
                    obstacle.isPresent() ? Optional.empty() : Optional.of(() -> show.accept(setting)));
        });
    }

    private static Optional<String> obstacle(Setting<?> setting, Sides<Settings> settings, List<Side> edited) {
        if (edited.stream().map(settings::get).anyMatch(setting::appliesTo)) {
            return Optional.empty();
        }
        return Optional.of(
                settings.stream().anyMatch(setting::appliesTo)
                        ? "This applies only to the side that the panel is not editing."
                        : "This applies only when "
                                + setting.about().condition().words().replace("`", "") + ".");
    }
}
