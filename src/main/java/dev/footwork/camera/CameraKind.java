package dev.footwork.camera;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.CameraSettings;

/** How the character is watched. */
public enum CameraKind {
    /** First or third person, as each preset's {@code camera.mode} says. */
    PRESET("Preset's own"),
    THIRD_PERSON("Third person"),
    FIRST_PERSON("First person"),
    SIDE("Side view"),
    ORBIT("Free orbit");

    private final String label;

    CameraKind(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** Whether a player of the game would have this camera. The other cameras are tools for the designer. */
    public boolean isPlayers() {
        return this != SIDE && this != ORBIT;
    }

    public boolean isFirstPerson(Settings settings) {
        return this == FIRST_PERSON
                || (this == PRESET && settings.get(CameraSettings.MODE) == CameraSettings.Mode.FIRST);
    }
}
