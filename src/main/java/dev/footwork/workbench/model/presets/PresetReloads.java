package dev.footwork.workbench.model.presets;

import dev.footwork.files.PresetFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.FileStamp;
import dev.footwork.motor.settings.Preset;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.Question;
import dev.footwork.workbench.model.jobs.FileWatch;
import dev.footwork.workbench.model.jobs.LatestJob;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Reloads a preset when another program writes its file. If the window has edits too, the user chooses. */
public final class PresetReloads {
    private final PresetEditor presets;
    private final Predicate<Path> beingWritten;
    private final Notices notices;
    private final FileWatch watch;

    /** A file that is {@code beingWritten} by the window may hold an older value of a drag, so it is left alone. */
    public PresetReloads(
            PresetEditor presets, Predicate<Path> beingWritten, Notices notices, LatestJob.Threads threads) {
        this.presets = presets;
        this.beingWritten = beingWritten;
        this.notices = notices;
        watch = new FileWatch(threads, this::reload);
        presets.slotsProperty()
                .map(slots -> slots.stream()
                        .flatMap(slot -> slot.file().stream())
                        .distinct()
                        .toList())
                // The first look always counts as a change, in case the file changed before it was watched.
                .subscribe(files ->
                        watch.watch(files.stream().map(FileStamp::unseen).toList()));
    }

    public void advance(double frameSeconds) {
        watch.advance(frameSeconds);
    }

    private void reload() {
        Sides<Slot> slots = presets.slotsProperty().get();
        Sides<Preset> known = Sides.of(presets::original);
        slots.forEach((side, slot) -> slot.file().filter(beingWritten.negate()).ifPresent(file -> {
            try {
                follow(side, file, known.get(side), PresetFile.read(file));
            } catch (BadInputException e) {
                notices.complain(e.getMessage() + " " + side + " stays as it is.");
            }
        }));
    }

    private void follow(Side side, Path file, Preset known, Preset now) {
        if (now.equals(known)) {
            return;
        }
        Preset mine = presets.slot(side).preset();
        presets.noteOnDisk(file, now);
        Runnable take = () -> {
            presets.load(
                    side,
                    new Slot(now, now, Optional.of(file), presets.slot(side).prefab()));
            notices.dismissProblem();
            notices.inform("Reloaded " + file);
        };
        if (mine.equals(known) || mine.equals(now)) {
            take.run();
        } else {
            notices.ask(new Question(
                    file.getFileName() + " has changed on disk",
                    side + " has edits of its own. Undo brings them back after a reload.",
                    List.of(
                            new Question.Answer("Reload the file", take),
                            new Question.Answer("Keep my edits", () -> {}))));
        }
    }
}
