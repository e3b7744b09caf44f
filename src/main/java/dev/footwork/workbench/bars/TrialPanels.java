package dev.footwork.workbench.bars;

import dev.footwork.replay.Side;
import dev.footwork.report.Tally;
import dev.footwork.report.text.TextTable;
import dev.footwork.workbench.model.play.BlindTrial;
import dev.footwork.workbench.model.presets.PresetEditor;
import dev.footwork.workbench.style.Views;
import java.util.EnumSet;
import java.util.Set;
import javafx.fxml.FXML;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** What a blind trial shows: a bar over the view while it is played, and then a card with the tally. */
public final class TrialPanels {
    /** These keys work as usual in a trial. Any other could reveal which side is playing, or change a side. */
    private static final Set<KeyCode> HARMLESS =
            Set.of(KeyCode.R, KeyCode.C, KeyCode.K, KeyCode.ESCAPE, KeyCode.TAB, KeyCode.ENTER);

    public final Region root;

    private final PresetEditor presets;
    private final BlindTrial trial;
    private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);

    @FXML
    private HBox trialBar;

    @FXML
    private Label round;

    @FXML
    private Label candidate;

    @FXML
    private Label question;

    @FXML
    private HBox votes;

    @FXML
    private VBox result;

    @FXML
    private VBox tally;

    @FXML
    private Label verdict;

    public TrialPanels(BlindTrial trial, PresetEditor presets) {
        this.presets = presets;
        this.trial = trial;
        root = Views.load(this);
        trial.roundProperty().subscribe(current -> {
            round.setText("Round " + current.number());
            candidate.setText("Playing " + current.candidate());
            question.setText(current.triedBoth() ? "Which feels better?" : "Try both, then vote");
            votes.setDisable(!current.triedBoth());
        });
        trial.stageProperty().subscribe(stage -> {
            trialBar.setVisible(stage == BlindTrial.Stage.PLAYING);
            result.setVisible(stage == BlindTrial.Stage.REVEALED);
            showTally(trial.tally());
        });
    }

    /** A held key counts only once, because its repeats would flip between the candidates. */
    public void install(Scene scene) {
        scene.addEventFilter(KeyEvent.KEY_RELEASED, event -> down.remove(event.getCode()));
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            // A key that has been rebound to driving has been consumed by now, and only drives.
            boolean fresh = down.add(event.getCode()) && !event.isConsumed();
            boolean quits = event.getCode() == KeyCode.Q && event.isShortcutDown();
            if (trial.isPlaying() && !quits && (event.isShortcutDown() || !HARMLESS.contains(event.getCode()))) {
                event.consume();
                if (fresh) {
                    press(event.getCode());
                }
            }
        });
    }

    private void press(KeyCode key) {
        switch (key) {
            case F -> flip();
            case DIGIT1, NUMPAD1 -> voteFirst();
            case DIGIT2, NUMPAD2 -> voteSecond();
            case DIGIT3, NUMPAD3 -> abstain();
            case B -> reveal();
            default -> {}
        }
    }

    private void showTally(Tally counted) {
        tally.getChildren().clear();
        for (Side side : Side.values()) {
            Label name = Views.label(TextTable.oneLine(presets.titled(side).name()));
            name.setGraphic(Views.label(side.name(), "side-badge"));
            tally.getChildren().add(Views.tint(row(name, counted.votesFor(side), counted), side));
        }
        tally.getChildren().add(row(Views.label("No preference"), counted.undecided(), counted));
        verdict.setText(counted.verdict());
    }

    private static HBox row(Label name, int count, Tally of) {
        name.getStyleClass().add("tally-name");
        ProgressBar bar = new ProgressBar(count / (double) Math.max(1, of.rounds()));
        HBox row = new HBox(name, bar, Views.label(String.valueOf(count), "section-title"));
        row.getStyleClass().add("tally-row");
        return row;
    }

    @FXML
    void flip() {
        trial.flip();
    }

    @FXML
    void voteFirst() {
        trial.vote(1);
    }

    @FXML
    void voteSecond() {
        trial.vote(2);
    }

    @FXML
    void abstain() {
        trial.abstain();
    }

    @FXML
    void reveal() {
        trial.reveal();
    }

    @FXML
    void startAgain() {
        trial.start();
    }

    @FXML
    void close() {
        trial.close();
    }
}
