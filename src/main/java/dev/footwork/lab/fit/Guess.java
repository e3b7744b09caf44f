package dev.footwork.lab.fit;

import dev.footwork.lab.fit.play.Effort;
import dev.footwork.lab.fit.play.Episode;
import dev.footwork.lab.fit.play.Rehearsal;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Settings, and input for some episodes, that may explain them.
 *
 * @param free the numbers that a descent adjusts, as long as they apply
 * @param kept the numbers that other evidence than these episodes gave. No change to the guess changes them.
 */
record Guess<E extends Episode<E>>(
        Settings settings, List<NumberSetting> free, List<NumberSetting> kept, List<E> episodes) {

    Guess(Settings settings, List<NumberSetting> free, List<E> episodes) {
        this(settings, free, List.of(), episodes);
    }

    Guess<E> with(Settings changed) {
        Settings allowed = changed;
        for (NumberSetting number : kept) {
            allowed = allowed.withValueOf(number, settings);
        }
        return new Guess<>(allowed, free, kept, episodes);
    }

    /** Keeps these from now on, in place of any others. */
    Guess<E> keeping(List<NumberSetting> numbers) {
        return new Guess<>(settings, free, numbers, episodes).freeingOnly(free.stream());
    }

    <T> Guess<E> with(Setting<T> setting, T value) {
        return with(settings.with(setting, value));
    }

    /** Frees a number, and starts it from the legal value that is nearest to this one. */
    Guess<E> trying(NumberSetting setting, double value) {
        return with(setting, setting.legal().clamp(value)).freeing(List.of(setting));
    }

    Guess<E> freeing(List<NumberSetting> more) {
        return freeingOnly(Stream.concat(free.stream(), more.stream()));
    }

    Guess<E> freeingOnly(Stream<NumberSetting> numbers) {
        return new Guess<>(
                settings,
                numbers.filter(number -> !kept.contains(number)).distinct().toList(),
                kept,
                episodes);
    }

    /** Gives a setting its value in other settings, which no descent then adjusts. */
    Guess<E> fixing(Setting<?> setting, Settings other) {
        return with(settings.withValueOf(setting, other))
                .freeingOnly(free.stream().filter(number -> !number.equals(setting)));
    }

    Guess<E> over(List<E> others) {
        return new Guess<>(settings, free, kept, others);
    }

    Guess<E> changing(UnaryOperator<E> change) {
        return over(episodes.stream().map(change).toList());
    }

    <T> T get(Setting<T> setting) {
        return settings.get(setting);
    }

    boolean frees(NumberSetting setting) {
        return free.contains(setting);
    }

    int count() {
        return episodes.stream().mapToInt(Episode::count).sum();
    }

    int guessed() {
        return episodes.stream().mapToInt(Episode::guessed).sum();
    }

    double[] phases() {
        return episodes.stream()
                .flatMapToDouble(episode -> Arrays.stream(episode.phases()))
                .toArray();
    }

    double[] unknowns() {
        return episodes.stream()
                .flatMapToDouble(episode -> Arrays.stream(episode.unknowns()))
                .toArray();
    }

    /** The metres by which the motor misses each recorded value. */
    double[] misses(Effort effort) {
        return misses(effort.rehearse(settings));
    }

    /** The rehearsal must be of its own settings. */
    double[] misses(Rehearsal rehearsal) {
        return episodes.stream()
                .flatMapToDouble(episode -> Arrays.stream(rehearsal.missesOf(episode)))
                .toArray();
    }

    double squaredMisses(Effort effort) {
        return Arrays.stream(misses(effort)).map(miss -> miss * miss).sum();
    }
}
