package dev.footwork.motor.settings;

import java.util.Optional;

/**
 * Settings with a name.
 *
 * @param target where it is meant to end up, if it says
 * @param schema what its file names as {@code $schema}, for text editors
 */
public record Preset(
        String name, String description, Settings settings, Optional<Destination> target, Optional<String> schema) {
    public Preset(String name, String description, Settings settings) {
        this(name, description, settings, Optional.empty());
    }

    public Preset(String name, String description, Settings settings, Optional<Destination> target) {
        this(name, description, settings, target, Optional.empty());
    }

    public Preset withSchema(Optional<String> address) {
        return new Preset(name, description, settings, target, address);
    }

    public Preset with(Settings changed) {
        return new Preset(name, description, changed, target, schema);
    }

    public Preset named(String newName, String newDescription) {
        return new Preset(newName, newDescription, settings, target, schema);
    }

    public Preset aimedAt(Optional<Destination> destination) {
        return new Preset(name, description, settings, destination, schema);
    }
}
