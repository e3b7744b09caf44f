package dev.footwork.lab;

import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.DashSettings;
import dev.footwork.motor.settings.groups.DuckSettings;
import dev.footwork.motor.settings.groups.GlideSettings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.motor.settings.groups.WalkSettings;
import dev.footwork.motor.settings.groups.WallSettings;
import java.util.ArrayList;
import java.util.List;

/** Finds the settings with which a move that is on cannot do its job. */
final class MoveDiagnosis {
    private final Settings settings;
    private final List<Warning> warnings = new ArrayList<>();

    private MoveDiagnosis(Settings settings) {
        this.settings = settings;
    }

    static List<Warning> of(Settings settings) {
        MoveDiagnosis diagnosis = new MoveDiagnosis(settings);
        if (MoveSwitch.DASH.isOn(settings)) {
            diagnosis.checkDash();
        }
        diagnosis.checkFallCap(WallSettings.SLIDE_SPEED, "wall slide");
        if (MoveSwitch.DUCK.isOn(settings)) {
            diagnosis.checkDuckHeight();
            diagnosis.checkSlide();
        }
        diagnosis.checkFallCap(GlideSettings.FALL_SPEED, "glide");
        return diagnosis.warnings;
    }

    private void checkDash() {
        double dash = settings.get(DashSettings.DISTANCE) / settings.get(DashSettings.TIME);
        double run = settings.get(WalkSettings.SPEED);
        double sprint = settings.get(WalkSettings.SPRINT_SPEED);
        if (dash < Math.max(run, sprint)) {
            warn(
                    DashSettings.DISTANCE,
                    "The dash, at %s, is slower than %s at %s."
                            .formatted(
                                    speed(dash),
                                    dash < run ? "running" : "sprinting",
                                    speed(dash < run ? run : sprint)),
                    "Raise its distance, or shorten its time.");
        }
    }

    private void checkFallCap(NumberSetting cap, String move) {
        double fastest = settings.get(GravitySettings.MAX_FALL_SPEED);
        if (settings.get(cap) >= fastest) {
            warn(
                    cap,
                    "The %s does not slow the fall, which is never faster than %s.".formatted(move, speed(fastest)),
                    "Set it under that, or raise the fastest fall.");
        }
    }

    private void checkDuckHeight() {
        double ducked = settings.get(DuckSettings.HEIGHT);
        double standing = settings.get(BodySettings.HEIGHT);
        double width = 2 * settings.get(BodySettings.RADIUS);
        if (ducked >= standing) {
            warn(
                    DuckSettings.HEIGHT,
                    "Ducking does not lower the body, which is %s tall.".formatted(Diagnosis.metres(standing)),
                    "Set the duck's height under that.");
        } else if (ducked < width) {
            warn(
                    DuckSettings.HEIGHT,
                    "The body cannot duck lower than it is wide, which is %s.".formatted(Diagnosis.metres(width)),
                    "Raise the duck's height to that, or lower the radius.");
        }
    }

    private void checkSlide() {
        double sprint = settings.get(WalkSettings.SPRINT_SPEED);
        if (settings.get(DuckSettings.SLIDE_DISTANCE) > 0 && settings.get(DuckSettings.SPEED) >= sprint) {
            warn(
                    DuckSettings.SPEED,
                    "There is no slide, because ducking is no slower than sprinting at %s.".formatted(speed(sprint)),
                    "Lower the duck's speed, or set the slide distance to 0.");
        }
    }

    private void warn(NumberSetting setting, String fault, String mend) {
        warnings.add(new Warning(setting, fault, mend, Health.SOUND));
    }

    private static String speed(double metresPerSecond) {
        return Decimals.fixed(metresPerSecond, 1) + " m/s";
    }
}
