package dev.footwork.lab.fit;

import java.util.stream.Stream;
import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.Setting;
import java.util.List;
/**
 * The settings that a fit starts from, and which of them it may change.
 *
 * @param named the only settings that may change; all may, if it is empty
 */
record Freedom(Settings start, List<Setting<?>> named) {
    boolean varies(Setting<?> setting) {
        return named.isEmpty() || named.contains(setting);
    }

    /** Those of the named settings that are in a list, and that a descent can adjust. */
    List<NumberSetting> namedAmong(List<Setting<?>> settings) {
        return named.stream()
                .filter(setting -> settings.contains(setting) && Search.isLever(setting))
                .map(NumberSetting.class::cast)
                .toList();
    }

    /** Takes back whatever a guess has changed or freed without leave. */
    <E extends Episode<E>> Guess<E> confine(Guess<E> guess) {
        Guess<E> confined = guess;
        for (Setting<?> setting : Stream.concat(changesIn(guess.settings()).stream(), guess.free().stream())
                .toList()) {
            confined = varies(setting) ? confined : confined.fixing(setting, start);
        }
        return confined;
    }

    List<Setting<?>> changesIn(Settings settings) {
        return Catalogue.differences(start, settings);
    }

    /** How many of some settings differ from the start and have an effect. Going back to the default counts as half. */
    double complexityOf(Settings settings, List<Setting<?>> among) {
        return among.stream()
                .filter(setting -> !settings.get(setting).equals(start.get(setting)))
                .filter(setting -> setting.appliesTo(settings))
                .mapToDouble(setting -> settings.get(setting).equals(setting.defaultValue()) ? 0.5 : 1)
                .sum();
    }
}
