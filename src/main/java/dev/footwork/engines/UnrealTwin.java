package dev.footwork.engines;

import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.motor.settings.groups.PlatformSettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.settings.groups.WalkSettings;
import java.util.List;
import java.util.stream.Stream;

/** A preset that walks by Unreal's own rule, so that its values go over as they are, and need no matching. */
final class UnrealTwin {
    static final List<Setting<?>> HELD = Stream.concat(
                    UnrealValues.HELD.stream(),
                    Stream.of(
                            WalkSettings.MODEL,
                            WalkSettings.GROUND_FRICTION,
                            WalkSettings.BRAKING_FACTOR,
                            WalkSettings.AIR_DECELERATION,
                            WalkSettings.AIR_FRICTION,
                            WalkSettings.MIN_SPEED,
                            BodySettings.SKIN))
            .toList();

    /** The settings that change a single jump, and have no property in Unreal. */
    private static final List<Setting<?>> JUMP_SHAPERS = List.of(
            JumpSettings.MODEL,
            JumpSettings.RELAUNCH,
            GravitySettings.FALL_SCALE,
            GravitySettings.APEX_SCALE,
            GravitySettings.AIR_DRAG,
            LegSettings.MODEL);

    private UnrealTwin() {}

    static boolean isOne(Settings settings) {
        return settings.get(WalkSettings.MODEL) == WalkSettings.Model.UNREAL;
    }

    /** Unreal has no sprint, steps down as far as it steps up, and takes a platform's velocity along on leaving it. */
    static Settings stockFor(Settings settings) {
        return UnrealValues.STOCK
                .with(WalkSettings.MODEL, WalkSettings.Model.UNREAL)
                .with(WalkSettings.SPRINT_SPEED, settings.get(WalkSettings.SPEED))
                .with(BodySettings.SNAP_DISTANCE, settings.get(BodySettings.STEP_HEIGHT))
                .with(PlatformSettings.TRANSFER, PlatformSettings.Transfer.INITIAL)
                .with(TimingSettings.INTEGRATION, TimingSettings.Integration.MEAN_VELOCITY);
    }

    /** Whether the jump is a parabola after a rise at steady speed, and as high as its settings say. */
    static boolean hasUnrealsJump(Settings settings) {
        Settings stock = stockFor(settings);
        JumpSettings.Hold hold = settings.get(JumpSettings.HOLD);
        return (hold == JumpSettings.Hold.NONE || hold == JumpSettings.Hold.SUSTAIN)
                && (TimingSettings.isExact(settings) || isSame(TimingSettings.INTEGRATION, settings, stock))
                && JUMP_SHAPERS.stream().allMatch(setting -> isSame(setting, settings, stock));
    }

    /** AirControl is a share of the acceleration, and a slowest walk above the top speed would raise that speed. */
    static Settings withinLimits(Settings settings) {
        double air = Math.min(settings.get(WalkSettings.AIR_ACCELERATION), settings.get(WalkSettings.ACCELERATION));
        double slowest = Math.min(settings.get(WalkSettings.MIN_SPEED), settings.get(WalkSettings.SPEED));
        return settings.with(WalkSettings.AIR_ACCELERATION, air).with(WalkSettings.MIN_SPEED, slowest);
    }

    private static boolean isSame(Setting<?> setting, Settings one, Settings other) {
        return one.get(setting).equals(other.get(setting));
    }
}
