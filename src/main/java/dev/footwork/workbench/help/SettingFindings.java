package dev.footwork.workbench.help;

import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.workbench.model.presets.MoveSettings;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Lists every move and setting for the search, and says why the panel cannot show some of them now. */
public final class SettingFindings {
    private SettingFindings() {}

    /** {@code edited} holds the sides that the panel edits, and {@code show} searches the panel for some words. */
    public static Stream<Finding> of(Sides<Settings> settings, List<Side> edited, Consumer<String> show) {
        return Stream.concat(
                MoveSwitch.ALL.stream().map(move -> ofMove(move, show)),
                Catalogue.ALL.stream().map(setting -> ofSetting(setting, obstacle(setting, settings, edited), show)));
    }

    private static Finding ofMove(MoveSwitch move, Consumer<String> show) {
        return new Finding(
                move.title(), "Moves", "", MoveSettings.howTo(move), Optional.of(() -> show.accept(move.title())));
    }

    private static Finding ofSetting(Setting<?> setting, Optional<String> obstacle, Consumer<String> show) {
        return new Finding(
                Catalogue.fullLabel(setting),
                "Setting",
                setting.key(),
                obstacle.map(reason -> reason + " ").orElse("")
                        + setting.about().feel(),
                obstacle.isPresent() ? Optional.empty() : Optional.of(() -> show.accept(setting.key())));
    }

    /** The panel shows a setting of a move that is off, under the switch that turns it on. */
    private static Optional<String> obstacle(Setting<?> setting, Sides<Settings> settings, List<Side> edited) {
        if (MoveSettings.moveOf(setting).isPresent()
                || edited.stream().map(settings::get).anyMatch(setting::appliesTo)) {
            return Optional.empty();
        }
        return Optional.of(
                settings.stream().anyMatch(setting::appliesTo)
                        ? "This applies only to the side that the panel is not editing."
                        : "This applies only when "
                                + setting.about().condition().words().replace("`", "") + ".");
    }
}
