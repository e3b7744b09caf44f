package dev.footwork.workbench.model.session;

import dev.footwork.files.NamedTake;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeRecorder;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.play.Levels;
import dev.footwork.workbench.model.play.Player;
import dev.footwork.workspace.PlayJournal;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Hands out what has been played since it was last asked, and brings back what a crash cut off. */
public final class LivePlay {
    private static final String NAME = "Recovered play";

    private final Player player;
    private final Levels levels;
    private final Notices notices;
    private @Nullable TakeRecorder followed;
    private int keysSeen;
    private boolean opened;

    public LivePlay(Player player, Levels levels, Notices notices) {
        this.player = player;
        this.levels = levels;
        this.notices = notices;
    }

    boolean isOn() {
        return player.isLive();
    }

    /** A take in which nothing has happened yet gives no entry, so that it does not replace the one before it. */
    Optional<PlayJournal.Entry> nextEntry() {
        TakeRecorder recorder = player.recorder().orElse(null);
        if (!Objects.equals(recorder, followed)) {
            followed = recorder;
            startOver();
        }
        if (recorder == null) {
            return Optional.empty();
        }
        Take fresh = recorder.after(keysSeen, Math.min(player.time(), Take.MAX_DURATION));
        keysSeen += fresh.keys().size();
        if (opened) {
            return Optional.of(entry(fresh, false));
        }
        opened = !fresh.isIdle();
        return opened ? Optional.of(entry(recorder.finish(fresh.duration()), true)) : Optional.empty();
    }

    /** Makes the next entry hold the whole take, as it must once one has been lost. */
    void startOver() {
        keysSeen = 0;
        opened = false;
    }

    /** It is listed like a named take, and is put on show if the window {@code resumes} in its level. */
    void recover(NamedTake take, boolean resumes) {
        player.takes().keep(take);
        if (resumes && take.level().equals(Optional.of(levels.source()))) {
            player.reviewHere(take);
        }
        notices.inform("What you were playing last time is in the list of takes, as " + take.name() + ".");
    }

    private PlayJournal.Entry entry(Take part, boolean opens) {
        return new PlayJournal.Entry(new NamedTake(NAME, part, Optional.of(levels.source())), opens);
    }
}
