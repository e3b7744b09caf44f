package dev.footwork.lab.fit;

import dev.footwork.lab.fit.play.Episode;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.motor.settings.groups.LegSettings;
import java.util.List;
import java.util.stream.Stream;

/**
 * The settings that a fit starts from, and which of them it may change.
 *
 * @param isNarrow whether the user named the settings that may change
 */
record Freedom(Settings start, List<Setting<?>> varied, boolean isNarrow) {
    /** The logarithm of the ratio by which a number may be beyond its slider at little cost. */
    private static final double ODD_RATIO = 0.1;

    private static final double ODDNESS_PRICE = 4;

    /** Going back to the default, or changing a setting that the user has named, counts as this much of a change. */
    private static final double LIKELY_CHANGE = 0.25;

    /** Lets only the named settings change, or all if none is named. */
    static Freedom of(Settings start, List<Setting<?>> named) {
        return new Freedom(start, named.isEmpty() ? Catalogue.ALL : named, !named.isEmpty());
    }

    boolean varies(Setting<?> setting) {
        return varied.contains(setting);
    }

    /** Those of the named settings that are in a list, and that a descent can adjust. */
    List<NumberSetting> namedAmong(List<Setting<?>> settings) {
        return varied.stream()
                .filter(setting -> isNarrow && settings.contains(setting) && Search.isLever(setting))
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

    /** Legs that are far softer than any slider allows could stand in for any slow end of a fall. */
    double bounded(NumberSetting setting, double value) {
        double least = setting.equals(LegSettings.STIFFNESS)
                ? Math.min(start.get(setting), setting.slider().min() / 2)
                : setting.legal().min();
        return new Range(least, setting.legal().max()).clamp(value);
    }

    List<Setting<?>> changesIn(Settings settings) {
        return Catalogue.differences(start, settings);
    }

    /**
     * The price of a number that is beyond both its slider and the start. Where the recording allows several sets of
     * values, this picks one that a designer might have made. It grows slowly, so clear evidence always outweighs it.
     */
    double oddnessOf(NumberSetting setting, double value) {
        double least = Math.min(setting.slider().min(), start.get(setting));
        double most = Math.max(setting.slider().max(), start.get(setting));
        double usual = new Range(least, most).clamp(value);
        double excess = usual == value || value == 0 ? 0 : StrictMath.log(value / usual) / ODD_RATIO;
        return ODDNESS_PRICE * StrictMath.log1p(excess * excess);
    }

    /** The same, but with some settings held at their values in others. */
    Freedom holding(List<? extends Setting<?>> held, Settings values) {
        Settings changed = start;
        for (Setting<?> setting : held) {
            changed = changed.withValueOf(setting, values);
        }
        return new Freedom(
                changed,
                Catalogue.ALL.stream()
                        .filter(setting -> varies(setting) && !held.contains(setting))
                        .toList(),
                isNarrow);
    }

    /** How many of some settings differ from the start and have an effect. */
    double complexityOf(Settings settings, List<Setting<?>> among) {
        double change = isNarrow ? LIKELY_CHANGE : 1;
        return among.stream()
                .filter(setting -> !settings.get(setting).equals(start.get(setting)))
                .filter(setting -> setting.appliesTo(settings))
                .mapToDouble(setting -> settings.get(setting).equals(setting.defaultValue()) ? LIKELY_CHANGE : change)
                .sum();
    }
}
