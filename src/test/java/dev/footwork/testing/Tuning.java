package dev.footwork.testing;

import dev.footwork.files.Library;
import dev.footwork.files.PresetFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.FlagSetting;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.Unit;
import dev.footwork.motor.settings.groups.Catalogue;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.ToDoubleBiFunction;
import java.util.random.RandomGenerator;

/** Settings, written as they are on the command line. */
public final class Tuning {
    private Tuning() {}

    /** The defaults with changes, each {@code key=value}; one string may hold several, parted by spaces. */
    public static Settings of(String... changes) {
        return change(Settings.DEFAULTS, changes);
    }

    public static Settings preset(String name, String... changes) {
        return change(Library.builtInPreset(name).settings(), changes);
    }

    public static Settings change(Settings base, String... changes) {
        Settings settings = base;
        for (String change : String.join(" ", changes).split(" ")) {
            try {
                settings = change.isEmpty() ? settings : PresetFile.override(settings, change);
            } catch (BadInputException e) {
                throw new AssertionError(e);
            }
        }
        return settings;
    }

    /** Every setting drawn from its slider's range. */
    public static Settings plausible(Random random) {
        return draw(random.nextLong(), (number, own) -> between(own, number.slider()));
    }

    /** Every setting drawn from its whole legal range, and often from the very ends of it. */
    public static Settings extreme(Random random) {
        return draw(random.nextLong(), (number, own) -> switch (own.nextInt(6)) {
            case 0 -> number.legal().min();
            case 1 -> number.legal().max();
            case 2 -> between(own, number.legal());
            case 3 -> number.defaultValue();
            default -> between(own, number.slider());
        });
    }

    /** Each setting draws from a generator of its own, seeded by its key, so a new setting changes no other's value. */
    private static Settings draw(long seed, ToDoubleBiFunction<NumberSetting, RandomGenerator> numbers) {
        Settings settings = Settings.DEFAULTS;
        for (Setting<?> setting : Catalogue.ALL) {
            RandomGenerator random = new SplittableRandom(seed + setting.key().hashCode());
            if (setting instanceof NumberSetting number) {
                double value = numbers.applyAsDouble(number, random);
                settings = settings.with(number, number.unit() == Unit.COUNT ? Math.rint(value) : value);
            } else if (setting instanceof FlagSetting flag) {
                settings = settings.with(flag, random.nextBoolean());
            } else {
                settings = withAnyChoice(settings, (ChoiceSetting<?>) setting, random);
            }
        }
        return settings;
    }

    private static <E extends Enum<E>> Settings withAnyChoice(
            Settings settings, ChoiceSetting<E> choice, RandomGenerator random) {
        return settings.with(
                choice, choice.choices().get(random.nextInt(choice.choices().size())));
    }

    private static double between(RandomGenerator random, Range range) {
        return random.nextDouble(range.min(), range.max());
    }
}
