package dev.footwork.lab.trial;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.JumpSettings;

/** How a player attempts a jump. */
public record Technique(Pace pace, AirJumps airJumps, Tactics tactics) {
    /** When the air jumps are spent. */
    public enum AirJumps {
        UNUSED,
        /** Each jump makes an equal part of the remaining rise, which keeps the character in the air longest. */
        FOR_DISTANCE,
        /** Each air jump is made at the top of the jump before it. */
        FOR_HEIGHT
    }

    public static Technique single(Pace pace) {
        return new Technique(pace, AirJumps.UNUSED, Tactics.NONE);
    }

    public int airJumpsOf(Settings settings) {
        return airJumps == AirJumps.UNUSED
                ? 0
                : settings.get(JumpSettings.AIR_JUMPS).intValue();
    }
}
