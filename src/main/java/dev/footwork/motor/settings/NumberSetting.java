package dev.footwork.motor.settings;

import dev.footwork.workbench.help.About;
/**
 * A setting that is a number.
 *
 * @param legal wide enough for any real game; anything outside it is refused
 * @param slider the part of that worth dragging through
 */
public record NumberSetting(About about, Unit unit, Double defaultValue, Range legal, Range slider)
        implements Setting<Double>, Dial {

    @Override
    public String label() {
        return about.label();
    }

    @Override
    public String feel() {
        return about.feel();
    }

    @Override
    public double read(Settings settings) {
        return settings.get(this);
    }

    @Override
    public Settings turn(Settings settings, double value) {
        return settings.with(this, value);
    }

    @Override
    public double check(Settings settings, String text) throws InvalidSettingException {
        return parse(label(), text);
    }

    @Override
    public int hashCode() {
        return about.hashOfKey();
    }

    @Override
    public Class<Double> type() {
        return Double.class;
    }

    @Override
    public Double parse(String text) throws InvalidSettingException {
        return parse(key(), text);
    }

    private double parse(String name, String text) throws InvalidSettingException {
        double value = Decimals.parse(name, text);
        if (!accepts(value)) {
            throw new InvalidSettingException(name + " is " + text.strip() + ", but " + requirement(value));
        }
        return value;
    }

    @Override
    public String format(Double value) {
        return Decimals.shortest(value);
    }

    public boolean accepts(double value) {
        return legal.contains(value) && (unit != Unit.COUNT || value == Math.rint(value));
    }

    /** Holds while this setting is above zero. */
    public Condition isOn() {
        return new Condition("`" + key() + "` is above 0", settings -> settings.get(this) > 0);
    }

    private String requirement(double value) {
        if (value < 0 && accepts(-value)) {
            return "it is a magnitude, with no sign. Write " + format(-value) + ".";
        }
        String kind = unit == Unit.COUNT ? "a whole number " : "";
        return ("it must be " + kind + "from " + legal + " " + unit.symbol()).strip() + ".";
    }
}
