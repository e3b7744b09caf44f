package dev.footwork.lab.solve;

import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.Unit;
import dev.footwork.motor.settings.groups.LegSettings;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Maps settings to a point for an optimiser. Each coordinate is a setting's {@link NumberSetting#stepBetween step} from
 * its starting value.
 *
 * @param keepsDampingRatio whether the legs' damping follows their stiffness, so that a landing keeps its character
 */
record LeverSpace(Settings start, List<NumberSetting> levers, boolean keepsDampingRatio) {
    private static final int DAMPING_DIGITS = 4;

    Settings settingsAt(double[] point) {
        Settings settings = start;
        for (int i = 0; i < point.length; i++) {
            NumberSetting lever = levers.get(i);
            settings = turn(settings, lever, lever.stepped(start.get(lever), point[i]));
        }
        return settings;
    }

    Settings turn(Settings settings, NumberSetting lever, double value) {
        Settings turned = settings.with(lever, legal(lever, value));
        if (!keepsDampingRatio || !lever.equals(LegSettings.STIFFNESS)) {
            return turned;
        }
        double factor = Math.sqrt(turned.get(lever) / start.get(lever));
        double damping = factor * start.get(LegSettings.DAMPING);
        return turned.with(
                LegSettings.DAMPING,
                legal(LegSettings.DAMPING, factor == 1 ? damping : Decimals.round(damping, DAMPING_DIGITS)));
    }

    double[] pointOf(Settings settings) {
        return coordinates(settings::get);
    }

    double[] least() {
        return coordinates(lever -> lever.legal().min());
    }

    double[] greatest() {
        return coordinates(lever -> lever.legal().max());
    }

    static double legal(NumberSetting lever, double value) {
        return lever.legal().clamp(lever.unit() == Unit.COUNT ? Math.rint(value) : value);
    }

    private double[] coordinates(ToDoubleFunction<NumberSetting> value) {
        return levers.stream()
                .mapToDouble(lever -> lever.stepBetween(start.get(lever), value.applyAsDouble(lever)))
                .toArray();
    }
}
