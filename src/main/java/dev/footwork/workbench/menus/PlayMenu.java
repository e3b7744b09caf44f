package dev.footwork.workbench.menus;

import dev.footwork.replay.Duet;
import dev.footwork.workbench.model.play.BlindTrial;
import dev.footwork.workbench.model.play.Pilot;
import dev.footwork.workbench.model.play.Player;
import dev.footwork.workbench.model.play.Review;
import dev.footwork.workbench.style.Views;
import javafx.fxml.FXML;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;

/** The Play menu. */
public final class PlayMenu {
    public final Menu root;

    private final Player player;
    private final Pilot pilot;
    private final Review review;
    private final BlindTrial trial;

    @FXML
    private CheckMenuItem rejoin;

    public PlayMenu(Player player, Pilot pilot, Review review, BlindTrial trial) {
        this.player = player;
        this.pilot = pilot;
        this.review = review;
        this.trial = trial;
        root = Views.load(this, Menu.class);
        player.leadProperty().subscribe(lead -> rejoin.setSelected(lead.rejoin()));
    }

    @FXML
    void togglePause() {
        player.togglePause();
    }

    @FXML
    void playFromHere() {
        pilot.playFromHere();
    }

    @FXML
    void restart() {
        pilot.restart();
    }

    @FXML
    void stepBack() {
        review.stepBack();
    }

    @FXML
    void stepForward() {
        review.stepForward();
    }

    @FXML
    void slowDown() {
        player.transport().slowDown();
    }

    @FXML
    void speedUp() {
        player.transport().speedUp();
    }

    @FXML
    void swapLeader() {
        player.setLeader(player.leader().other());
    }

    @FXML
    void applyRejoin() {
        player.leadProperty().set(new Duet.Lead(player.leader(), rejoin.isSelected()));
    }

    @FXML
    void startTrial() {
        trial.start();
    }
}
