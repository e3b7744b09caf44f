package dev.footwork.engines;

import dev.footwork.engines.runtime.Claims;
import dev.footwork.motor.settings.Destination;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.motor.settings.groups.TimingSettings;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a destination can express. Any setting that it neither holds nor lacks is fixed there.
 *
 * @param held those that it takes any value of
 * @param lacked those of a feature that it does not have, or leaves to the game
 * @param stock the values of the fixed ones, and of held ones that a preset does not use
 */
public record Capability(Set<Setting<?>> held, Set<Setting<?>> lacked, Settings stock) {
    /** Moves are not among these. They are fixed at off, so the account shows what a preset loses with each. */
    private static final Set<Setting<?>> LEFT_TO_THE_GAME = Catalogue.ALL.stream()
            .filter(setting ->
                    setting.key().matches("(slide|platform|ladder|swim|camera|animation)\\..*|body\\.eyeHeight"))
            .collect(Collectors.toUnmodifiableSet());

    private static final Map<Destination, Capability> ALL =
            Stream.of(Destination.values()).collect(Collectors.toUnmodifiableMap(each -> each, Capability::describe));

    public static Capability of(Destination destination) {
        return Objects.requireNonNull(ALL.get(destination));
    }

    /** For these settings. Unreal holds more of a preset that walks by its own rule than of any other. */
    public static Capability of(Destination destination, Settings settings) {
        return destination == Destination.UNREAL && UnrealTwin.isOne(settings) ? twin(settings) : of(destination);
    }

    /** The settings that a solve may turn for a preset. */
    public static Predicate<Setting<?>> freeIn(Preset preset) {
        Optional<Capability> capability = preset.target().map(target -> of(target, preset.settings()));
        return setting -> capability.map(target -> target.holds(setting)).orElse(true);
    }

    /** The tick rate is the game's to choose, so any can be had. */
    public boolean holds(Setting<?> setting) {
        return held.contains(setting) || setting.equals(TimingSettings.TICK_RATE);
    }

    /** Whether a setting has an effect here that it would not have there. */
    public boolean replaces(Setting<?> setting, Settings settings) {
        return !holds(setting)
                && !lacked.contains(setting)
                && setting.appliesTo(settings)
                && !settings.get(setting).equals(stock.get(setting));
    }

    /** How the destination would play these settings. What it lacks is left as it is, so no metric shows that. */
    public Settings fit(Settings settings) {
        Settings fitted = stock;
        for (Setting<?> setting : Catalogue.ALL) {
            if (lacked.contains(setting) || (holds(setting) && setting.appliesTo(settings))) {
                fitted = fitted.withValueOf(setting, settings);
            }
        }
        return fitted;
    }

    static Capability ofFields(Collection<StarterField> fields, Settings stock) {
        return holding(fields.stream().flatMap(field -> field.setting().stream()), stock);
    }

    private static Capability describe(Destination destination) {
        return switch (destination) {
            case PREFAB, FIRST_PERSON_PREFAB -> ofFields(StarterField.of(destination), StarterField.stock(destination));
            case UNITY, GODOT -> runtime();
            case UNREAL -> holding(UnrealValues.HELD.stream(), UnrealValues.STOCK);
        };
    }

    private static Capability holding(Stream<? extends Setting<?>> settings, Settings stock) {
        Set<Setting<?>> held = settings.collect(Collectors.toUnmodifiableSet());
        return new Capability(held, without(LEFT_TO_THE_GAME, held), stock);
    }

    /** Of what is left to the game, a twin loses only what its designer has changed. */
    private static Capability twin(Settings settings) {
        Settings stock = UnrealTwin.stockFor(settings);
        Set<Setting<?>> changed = Catalogue.differences(settings, stock).stream()
                .filter(LEFT_TO_THE_GAME::contains)
                .collect(Collectors.toUnmodifiableSet());
        return new Capability(Set.copyOf(UnrealTwin.HELD), changed, stock);
    }

    private static Capability runtime() {
        Set<Setting<?>> held = Set.copyOf(Claims.ALL);
        Set<Setting<?>> others = without(Catalogue.ALL, held);
        return new Capability(held, without(others, Set.of(TimingSettings.TICK_RATE)), Settings.DEFAULTS);
    }

    private static Set<Setting<?>> without(Collection<Setting<?>> all, Set<Setting<?>> some) {
        return all.stream().filter(setting -> !some.contains(setting)).collect(Collectors.toUnmodifiableSet());
    }
}
