package dev.footwork.workbench.model;

import dev.footwork.files.LoadedLevel;
import dev.footwork.motor.settings.Preset;
import dev.footwork.replay.Sides;

/** Everything that the window's areas share. */
public record Models(
        PresetEditor presets,
        Measurements measurements,
        Levels levels,
        Player player,
        Pilot pilot,
        LevelTools tools,
        Notices notices,
        LatestJob.Threads threads) {
    public static Models create(Sides<Preset> firstPresets, LoadedLevel level, LatestJob.Threads threads) {
        Notices notices = new Notices();
        PresetEditor presets = new PresetEditor(firstPresets);
        presets.slotsProperty().addListener((property, old, slots) -> notices.outdateNews());
        Levels levels = new Levels(level, notices, threads);
        Player player = new Player(presets, levels, notices, threads);
        Pilot pilot = new Pilot(player, presets);
        LevelTools tools = new LevelTools(levels, presets, player, pilot);
        return new Models(presets, new Measurements(presets, threads), levels, player, pilot, tools, notices, threads);
    }
}
