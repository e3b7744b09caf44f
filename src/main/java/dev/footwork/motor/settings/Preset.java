package dev.footwork.motor.settings;

/** Settings with a name. */
public record Preset(String name, String description, Settings settings) {
    public Preset with(Settings changed) {
        return new Preset(name, description, changed);
    }

    public Preset named(String newName) {
        return new Preset(newName, description, settings);
    }
}
