package dev.footwork.workbench.model;

import dev.footwork.level.Level;
import dev.footwork.motor.settings.Preset;
import dev.footwork.replay.Sides;

/** Everything that the window's areas share. */
public record Models(PresetEditor presets, Measurements measurements, Player player, Pilot pilot, Notices notices) {

    public static Models create(Sides<Preset> firstPresets, Level level, LatestJob.Threads threads) {
        Notices notices = new Notices();
        PresetEditor presets = new PresetEditor(firstPresets);
        presets.slotsProperty().addListener((property, old, slots) -> notices.outdateNews());
        Player player = new Player(presets, level, notices, threads);
        return new Models(presets, new Measurements(presets, threads), player, new Pilot(player, presets), notices);
    }
}
