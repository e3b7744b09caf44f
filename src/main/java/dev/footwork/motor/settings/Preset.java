package dev.footwork.motor.settings;

import java.util.Optional;

/**
 * Settings with a name.
 *
 * @param target where it is meant to end up, if it says
 */
public record Preset(String name, String description, Settings settings, Optional<Destination> target) {
    public Preset(String name, String description, Settings settings) {
        this(name, description, settings, Optional.empty());
    }

    public Preset with(Settings changed) {
        return new Preset(name, description, changed, target);
    }

    public Preset named(String newName, String newDescription) {
        return new Preset(newName, newDescription, settings, target);
    }

    public Preset aimedAt(Optional<Destination> destination) {
        return new Preset(name, description, settings, destination);
    }
}
