package dev.footwork.workbench.model.link;

import dev.footwork.motor.settings.Preset;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.jobs.LatestJob;
import dev.footwork.workbench.model.presets.PresetEditor;
import dev.footwork.workbench.model.presets.Slot;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The sides that are linked to a game's folder. Every change of such a side is written there. */
public final class GameLinks {
    /** How a side's link stands. It is failing while the side's latest change could not be written. */
    public record Status(Path folder, boolean failing) {}

    private final PresetEditor presets;
    private final GameRecordings recordings;
    private final Notices notices;
    private final LatestJob.Threads threads;
    private final Map<Side, Link> links = new EnumMap<>(Side.class);
    private final ReadOnlyObjectWrapper<Sides<Optional<Status>>> status =
            new ReadOnlyObjectWrapper<>(Sides.of(side -> Optional.empty()));
    private boolean closed;

    public GameLinks(PresetEditor presets, GameRecordings recordings, Notices notices, LatestJob.Threads threads) {
        this.presets = presets;
        this.recordings = recordings;
        this.notices = notices;
        this.threads = threads;
        presets.slotsProperty().subscribe(this::sendChanges);
    }

    public ReadOnlyObjectProperty<Sides<Optional<Status>>> statusProperty() {
        return status.getReadOnlyProperty();
    }

    public Sides<Optional<Path>> folders() {
        return status.get().map(linked -> linked.map(Status::folder));
    }

    public Optional<Side> sideAt(Path folder) {
        return links.entrySet().stream()
                .filter(link -> link.getValue().folder.isAt(folder))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Whether a link is about to change this file, or has only just done so. */
    public boolean isWriting(Path file) {
        return links.values().stream().anyMatch(link -> link.isWriting() && link.folder.isPresetFile(file));
    }

    /** Ends the side's link, if it has one. Its last change still reaches the game. */
    public void unlink(Side side) {
        Link link = links.remove(side);
        if (link != null) {
            link.end();
            publish();
            notices.inform(side + " is no longer linked to " + link.folder.path());
        }
    }

    /** Lets one frame's time pass. */
    public void advance(double frameSeconds) {
        links.values().forEach(link -> link.advance(frameSeconds));
    }

    /** Writes the last changes, and none that come after. The folders stay known, for the session. */
    public void close() {
        closed = true;
        links.values().forEach(Link::end);
    }

    /** The side's values replace any others that the folder has, so ask first. */
    void start(Side side, GameFolder folder) {
        unlink(side);
        Link link = new Link(folder, threads, new News(side));
        links.put(side, link);
        publish();
        Preset preset = presets.slot(side).preset();
        if (!preset.settings().equals(folder.held().settings())) {
            link.send(preset);
        }
    }

    private void sendChanges(Sides<Slot> old, Sides<Slot> now) {
        links.forEach((side, link) -> {
            if (!closed && !now.get(side).preset().equals(old.get(side).preset())) {
                link.send(now.get(side).preset());
            }
        });
    }

    private void publish() {
        status.set(Sides.of(side ->
                Optional.ofNullable(links.get(side)).map(link -> new Status(link.folder.path(), link.isFailing()))));
    }

    private final class News implements Link.Listener {
        private final Side side;
        private String complaint = "";

        News(Side side) {
            this.side = side;
        }

        /** A side that was opened from the game's file must not take the link's own writing for another program's. */
        @Override
        public void written(GameFolder folder) {
            presets.slotsProperty().get().stream()
                    .flatMap(slot -> slot.file().stream())
                    .filter(folder::isPresetFile)
                    .forEach(file -> presets.noteOnDisk(file, folder.held()));
            if (notices.problemProperty().get().equals(complaint)) {
                notices.dismissProblem();
            }
            publish();
        }

        @Override
        public void failed(String cause) {
            complaint = "%s's changes are not reaching the game. %s They are sent as soon as the file can be written."
                    .formatted(side, cause.replace(" Choose another place.", ""));
            notices.complain(complaint);
            publish();
        }

        @Override
        public void recorded(Path traceFile) {
            recordings.open(traceFile, side, notices::dismissProblem);
        }
    }
}
