package dev.footwork.workbench.bars;

import dev.footwork.replay.Side;
import dev.footwork.report.Tally;
import dev.footwork.report.text.TextTable;
import dev.footwork.workbench.model.play.BlindTrial;
import dev.footwork.workbench.model.presets.PresetEditor;
import dev.footwork.workbench.style.Views;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** What a blind trial shows: a bar over the view while it is played, and then a card with the tally. */
final class TrialCards {
    final Region root;

    private final PresetEditor presets;
    private final BlindTrial trial;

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

    TrialCards(BlindTrial trial, PresetEditor presets) {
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
