package dev.footwork.workbench;

import dev.footwork.motor.settings.Decimals;
import dev.footwork.workbench.model.Models;
import dev.footwork.workbench.model.Player;
import dev.footwork.workbench.model.Transport;
import dev.footwork.workbench.style.Views;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The mode, the take, the buttons that move through it, and the timeline. */
final class TransportBar {
    private static final PseudoClass LIVE = PseudoClass.getPseudoClass("live");
    private static final PseudoClass RUNNING = PseudoClass.getPseudoClass("running");

    final Region root;
    final TakePicker takes;

    private final Models models;
    private final Timeline timeline;

    @FXML
    private Label mode;

    @FXML
    private StackPane takePlace;

    @FXML
    private Button pause;

    @FXML
    private MenuButton speed;

    @FXML
    private StackPane timelinePlace;

    @FXML
    private Label clock;

    TransportBar(Models models, Documents documents) {
        this.models = models;
        root = Views.load(this);
        takes = new TakePicker(models, documents);
        timeline = new Timeline(models);
        takePlace.getChildren().add(takes);
        timelinePlace.getChildren().add(timeline);
        models.player().modeProperty().subscribe(current -> {
            mode.setText(current.name());
            root.pseudoClassStateChanged(LIVE, current == Player.Mode.PLAY);
        });
        Transport transport = models.player().transport();
        transport.runningProperty().subscribe(running -> pause.pseudoClassStateChanged(RUNNING, running));
        Views.offer(speed, Transport.SPEEDS, TransportBar::times, transport.speedProperty()::set);
        speed.textProperty().bind(transport.speedProperty().map(TransportBar::times));
    }

    void draw() {
        Player player = models.player();
        timeline.draw();
        clock.setText(Decimals.fixed(player.time(), 2)
                + (player.isLive() ? "" : " / " + Decimals.fixed(player.duration(), 2)) + " s");
    }

    private static String times(Number factor) {
        return Decimals.shortest(factor.doubleValue()) + "×";
    }

    @FXML
    void restart() {
        models.pilot().restart();
    }

    @FXML
    void stepBack() {
        models.review().stepBack();
    }

    @FXML
    void togglePause() {
        models.player().togglePause();
    }

    @FXML
    void stepForward() {
        models.review().stepForward();
    }

    @FXML
    void toggleRecording() {
        if (models.player().isLive()) {
            models.player().pause();
        } else {
            models.pilot().playFromHere();
        }
    }

    @FXML
    void reviewLastJump() {
        models.review().reviewLastJump();
    }
}
