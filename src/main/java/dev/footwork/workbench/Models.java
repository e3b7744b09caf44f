package dev.footwork.workbench;

import dev.footwork.files.LoadedLevel;
import dev.footwork.motor.settings.Preset;
import dev.footwork.replay.Sides;
import dev.footwork.workbench.model.History;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.Preferences;
import dev.footwork.workbench.model.fit.Fits;
import dev.footwork.workbench.model.jobs.Errands;
import dev.footwork.workbench.model.jobs.LatestJob;
import dev.footwork.workbench.model.link.GameLinks;
import dev.footwork.workbench.model.link.GameRecordings;
import dev.footwork.workbench.model.link.Linking;
import dev.footwork.workbench.model.measure.Checklists;
import dev.footwork.workbench.model.measure.Measurements;
import dev.footwork.workbench.model.measure.Pins;
import dev.footwork.workbench.model.measure.Probes;
import dev.footwork.workbench.model.measure.Solving;
import dev.footwork.workbench.model.play.BlindTrial;
import dev.footwork.workbench.model.play.Levels;
import dev.footwork.workbench.model.play.MoveButtons;
import dev.footwork.workbench.model.play.Pilot;
import dev.footwork.workbench.model.play.Player;
import dev.footwork.workbench.model.play.Review;
import dev.footwork.workbench.model.presets.PresetEditor;
import dev.footwork.workbench.model.presets.PresetReloads;
import dev.footwork.workbench.model.session.Autosave;
import dev.footwork.workbench.model.session.LevelSaving;
import dev.footwork.workbench.model.session.LivePlay;
import dev.footwork.workbench.model.session.PlaybackSnapshots;
import dev.footwork.workbench.model.session.Sessions;
import dev.footwork.workbench.model.session.Snapshots;
import dev.footwork.workbench.model.session.TuningSnapshots;
import dev.footwork.workbench.model.session.Visits;
import dev.footwork.workbench.model.shelf.Shelf;
import dev.footwork.workbench.model.view.ChartModel;
import dev.footwork.workbench.model.view.Comparisons;
import dev.footwork.workbench.model.view.Display;
import dev.footwork.workbench.model.view.LevelTools;
import dev.footwork.workspace.SessionStore;
import java.util.Random;

/** Builds the models and joins them. Only the wiring and the tests see this; any other class is handed what it uses. */
public record Models(
        PresetEditor presets,
        Shelf shelf,
        History history,
        Measurements measurements,
        Probes probes,
        Pins pins,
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
        GameLinks links,
        GameRecordings recordings,
        Fits fits,
        BlindTrial trial,
        Notices notices,
        LatestJob.Threads threads) {

    public static Models create(
            Sides<Preset> firstPresets, LoadedLevel level, Notices notices, LatestJob.Threads threads) {
        History history = new History();
        PresetEditor presets = new PresetEditor(firstPresets, history);
        presets.slotsProperty().addListener((property, old, slots) -> notices.outdateNews());
        Levels levels = new Levels(level, notices, history, threads);
        Player player = new Player(presets, levels, notices, threads);
        Pilot pilot = new Pilot(player, new MoveButtons(presets, notices));
        Measurements measurements = new Measurements(presets, history, threads);
        Probes probes = new Probes(presets, levels, history, threads);
        Pins pins = new Pins(probes, levels, history);
        Errands errands = new Errands(notices, threads);
        GameRecordings recordings = new GameRecordings(player, errands, notices);
        GameLinks links = new GameLinks(presets, recordings, notices, threads);
        return new Models(
                presets,
                new Shelf(presets, notices),
                history,
                measurements,
                probes,
                pins,
                new Solving(presets, measurements, probes, pins, errands, notices),
                errands,
                levels,
                player,
                new Review(player, levels, history, notices),
                pilot,
                new LevelTools(levels, presets, player, pilot, probes),
                new ChartModel(player, presets, levels, recordings.shownProperty(), notices, threads),
                new Display(),
                new Preferences(),
                new PresetReloads(presets, links::isWriting, notices, threads),
                links,
                recordings,
                new Fits(presets, levels, player, recordings, errands, notices),
                new BlindTrial(player, pilot, presets, new Random()::nextBoolean),
                notices,
                threads);
    }

    public Snapshots snapshots() {
        return new Snapshots(tuning(), playback(), levels);
    }

    public Sessions sessions() {
        return new Sessions(tuning(), playback(), new Visits(levels, probes, pins), preferences, linking(), notices);
    }

    public Autosave autosaveTo(SessionStore store) {
        return new Autosave(sessions(), new LivePlay(player, levels, notices), store, notices, threads);
    }

    public LevelSaving levelSaving() {
        return new LevelSaving(levels, player, review, probes, tools);
    }

    public Linking linking() {
        return new Linking(presets, links, errands, notices);
    }

    public Checklists checklists() {
        return new Checklists(presets, measurements, levels, probes, solving, review);
    }

    Comparisons comparisons() {
        return new Comparisons(presets, measurements, player, review, charts, trial);
    }

    private TuningSnapshots tuning() {
        return new TuningSnapshots(presets, shelf, levels, probes, pins, measurements);
    }

    private PlaybackSnapshots playback() {
        return new PlaybackSnapshots(player, review, pilot, display, charts);
    }
}
