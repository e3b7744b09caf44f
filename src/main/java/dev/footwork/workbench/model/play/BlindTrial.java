package dev.footwork.workbench.model.play;

import dev.footwork.replay.Side;
import dev.footwork.report.Tally;
import dev.footwork.workbench.model.presets.PresetEditor;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/**
 * Lets the user play A and B without knowing which is which. They are called 1 and 2, and are shuffled again after each
 * vote. A flip retunes the one character where it is, so nothing but the feel tells the two apart.
 */
public final class BlindTrial {
    /** How far a trial has come. */
    public enum Stage {
        OFF,
        PLAYING,
        REVEALED
    }

    /**
     * One vote's worth of play.
     *
     * @param number counted from 1
     * @param candidate the one being played: 1 or 2
     * @param triedBoth a vote counts only once this is so
     */
    public record Round(int number, int candidate, boolean triedBoth) {}

    private final Player player;
    private final Pilot pilot;
    private final BooleanSupplier coin;
    private final ReadOnlyObjectWrapper<Stage> stage = new ReadOnlyObjectWrapper<>(Stage.OFF);
    private final ReadOnlyObjectWrapper<Round> round = new ReadOnlyObjectWrapper<>(new Round(1, 1, false));
    private Side first = Side.A;
    private Tally tally = Tally.NONE;

    public BlindTrial(Player player, Pilot pilot, PresetEditor presets, BooleanSupplier coin) {
        this.player = player;
        this.pilot = pilot;
        this.coin = coin;
        player.modeProperty().addListener((property, old, mode) -> {
            if (mode == Player.Mode.REVIEW) {
                reveal();
            }
        });
        // The votes apply only to the settings that were played, so a change discards them.
        presets.settingsProperty().addListener((property, old, settings) -> {
            tally = Tally.NONE;
            reveal();
            close();
        });
    }

    public ReadOnlyObjectProperty<Stage> stageProperty() {
        return stage.getReadOnlyProperty();
    }

    public boolean isPlaying() {
        return stage.get() == Stage.PLAYING;
    }

    public ReadOnlyObjectProperty<Round> roundProperty() {
        return round.getReadOnlyProperty();
    }

    /** The votes of the latest trial of these settings. The tally is empty until it has been revealed. */
    public Tally tally() {
        return isPlaying() ? Tally.NONE : tally;
    }

    public void start() {
        tally = Tally.NONE;
        shuffle();
        pilot.takeOver();
        player.transport().speedProperty().set(1);
        stage.set(Stage.PLAYING);
    }

    public void flip() {
        if (isPlaying()) {
            play(new Round(round.get().number(), 3 - round.get().candidate(), true));
        }
    }

    /** Votes for candidate 1 or 2. */
    public void vote(int candidate) {
        count(Optional.of(sideOf(candidate)));
    }

    /** The user cannot tell them apart, or likes both alike. */
    public void abstain() {
        count(Optional.empty());
    }

    /** Ends the trial. With no votes there is nothing to show. */
    public void reveal() {
        if (isPlaying()) {
            stage.set(tally.rounds() == 0 ? Stage.OFF : Stage.REVEALED);
            player.audition(null);
            player.pause();
        }
    }

    /** Puts the result away. */
    public void close() {
        if (stage.get() == Stage.REVEALED) {
            stage.set(Stage.OFF);
        }
    }

    private void count(Optional<Side> vote) {
        if (isPlaying() && round.get().triedBoth()) {
            tally = tally.plus(vote);
            shuffle();
        }
    }

    private void shuffle() {
        first = coin.getAsBoolean() ? Side.A : Side.B;
        play(new Round(tally.rounds() + 1, 1, false));
    }

    private void play(Round next) {
        player.audition(sideOf(next.candidate()));
        round.set(next);
    }

    private Side sideOf(int candidate) {
        return candidate == 1 ? first : first.other();
    }
}
