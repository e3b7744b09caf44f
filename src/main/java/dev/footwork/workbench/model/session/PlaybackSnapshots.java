package dev.footwork.workbench.model.session;

import dev.footwork.files.NamedTake;
import dev.footwork.workbench.model.play.Pilot;
import dev.footwork.workbench.model.play.Player;
import dev.footwork.workbench.model.play.Review;
import dev.footwork.workbench.model.play.TakeList;
import dev.footwork.workbench.model.view.ChartModel;
import dev.footwork.workbench.model.view.Display;
import dev.footwork.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Captures and restores what is played and how it is viewed: the takes, the cursor, the camera and the charts. */
public final class PlaybackSnapshots {
    /** The part of a workspace that this class captures. */
    record Playback(
            List<NamedTake> takes,
            NamedTake take,
            Workspace.View view,
            Workspace.Cursor cursor,
            Workspace.Charts charts) {}

    private final Player player;
    private final Review review;
    private final Pilot pilot;
    private final Display display;
    private final ChartModel charts;

    public PlaybackSnapshots(Player player, Review review, Pilot pilot, Display display, ChartModel charts) {
        this.player = player;
        this.review = review;
        this.pilot = pilot;
        this.display = display;
        this.charts = charts;
    }

    /** Pauses live play first, because only a finished take can be replayed. */
    Playback captureAll() {
        NamedTake take = review.paused();
        return capture(player.takes().own(), take, player.transport().capture());
    }

    /** Leaves live play running. Of the unnamed recordings, only the one on show is included. */
    Playback captureForSession() {
        NamedTake take = player.takeProperty().get();
        TakeList takes = player.takes();
        List<NamedTake> kept = takes.own().stream()
                .filter(own -> !takes.isRecording(own))
                .collect(Collectors.toCollection(ArrayList::new));
        if (!takes.isBuiltIn(take) && !kept.contains(take)) {
            kept.add(take);
        }
        Workspace.Cursor cursor = player.transport().capture();
        return capture(
                kept, take, cursor.running() ? new Workspace.Cursor(0, true, cursor.speed(), cursor.loop()) : cursor);
    }

    void restore(Workspace workspace) {
        Workspace.View view = workspace.view();
        keep(workspace.takes());
        player.leadProperty().set(view.lead());
        player.reviewHere(workspace.take());
        player.transport().restore(workspace.cursor(), player.duration());
        pilot.restore(view.aim(), view.locked());
        display.layout().set(view.layout());
        display.overlay().set(view.overlay());
        charts.restore(workspace.charts());
    }

    /** Lists the takes, and protects them from being dropped as old recordings are. */
    void keep(List<NamedTake> takes) {
        takes.forEach(player.takes()::keep);
    }

    boolean isRecording(NamedTake take) {
        return player.takes().isRecording(take);
    }

    void markAsRecording(NamedTake take) {
        player.takes().remove(take);
        player.takes().keepForNow(take);
    }

    void finishLivePlay() {
        review.paused();
    }

    private Playback capture(List<NamedTake> takes, NamedTake take, Workspace.Cursor cursor) {
        Workspace.View view = new Workspace.View(
                display.layout().get(),
                player.leadProperty().get(),
                pilot.aim(),
                pilot.lockedProperty().get(),
                display.overlay().get());
        return new Playback(takes, take, view, cursor, charts.capture());
    }
}
