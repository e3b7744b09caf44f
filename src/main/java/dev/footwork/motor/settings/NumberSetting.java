package dev.footwork.motor.settings;

/**
 * A setting that is a number.
 *
 * @param legal wide enough for any real game; anything outside it is refused
 * @param slider the part of that worth dragging through
 */
public record NumberSetting(About about, Unit unit, Double defaultValue, Range legal, Range slider)
        implements Setting<Double>, Dial {

    private static final double OFFSET_SHARE = 0.05;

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

    /**
     * A value after a step along a logarithmic scale, on which doubling one setting is as large a change as halving
     * another. The result may not be legal.
     */
    public double stepped(double value, double logarithm) {
        return value + (value + offset()) * StrictMath.expm1(logarithm);
    }

    /** The step along that scale from one value to another. */
    public double stepBetween(double from, double to) {
        return StrictMath.log((to + offset()) / (from + offset()));
    }

    /** Zero has no logarithm, so a setting that can be 0 is first raised by a share of its slider. */
    private double offset() {
        return legal.min() > 0 ? 0 : OFFSET_SHARE * slider.length() - legal.min();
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
