package dev.footwork.workbench.model;

import dev.footwork.files.LoadedLevel;
import dev.footwork.motor.settings.Preset;
import dev.footwork.replay.Sides;
import java.util.Random;

/** Everything that the window's areas share. */
public record Models(
        PresetEditor presets,
        History history,
        Measurements measurements,
        Probes probes,
        Solving solving,
        Errands errands,
        Levels levels,
        Player player,
        Review review,
        Pilot pilot,
        LevelTools tools,
        ChartModel charts,
        Display display,
        Preferences preferences,
        PresetReloads reloads,
        BlindTrial trial,
        Notices notices,
        LatestJob.Threads threads) {

    public static Models create(Sides<Preset> firstPresets, LoadedLevel level, LatestJob.Threads threads) {
        Notices notices = new Notices();
        History history = new History();
        PresetEditor presets = new PresetEditor(firstPresets, history);
        presets.slotsProperty().addListener((property, old, slots) -> notices.outdateNews());
        Levels levels = new Levels(level, notices, history, threads);
        Player player = new Player(presets, levels, notices, threads);
        Pilot pilot = new Pilot(player);
        Measurements measurements = new Measurements(presets, history, threads);
        Probes probes = new Probes(presets, levels, history, threads);
        Errands errands = new Errands(notices, threads);
        return new Models(
                presets,
                history,
                measurements,
                probes,
                new Solving(presets, measurements, probes, new Pins(probes, levels, history), errands, notices),
                errands,
                levels,
                player,
                new Review(player, levels, history, notices),
                pilot,
                new LevelTools(levels, presets, player, pilot, probes),
                new ChartModel(player, presets, levels, threads),
                new Display(),
                new Preferences(),
                new PresetReloads(presets, notices, threads),
                new BlindTrial(player, pilot, presets, new Random()::nextBoolean),
                notices,
                threads);
    }
}
