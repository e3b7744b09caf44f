package dev.footwork.workbench.bars;

import dev.footwork.motor.settings.Decimals;
import dev.footwork.workbench.model.play.Pilot;
import dev.footwork.workbench.model.play.Player;
import dev.footwork.workbench.model.play.Review;
import dev.footwork.workbench.model.play.Transport;
import dev.footwork.workbench.style.Views;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The mode, the take, the buttons that move through it, and the timeline. */
public final class TransportBar {
    private static final PseudoClass LIVE = PseudoClass.getPseudoClass("live");
    private static final PseudoClass RUNNING = PseudoClass.getPseudoClass("running");

    public final Region root;

    private final Player player;
    private final Pilot pilot;
    private final Review review;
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

    public TransportBar(Player player, Pilot pilot, Review review, TakePicker takes) {
        this.player = player;
        this.pilot = pilot;
        this.review = review;
        root = Views.load(this);

        timeline = new Timeline(player, review);
        takePlace.getChildren().add(takes);
        timelinePlace.getChildren().add(timeline);
        player.modeProperty().subscribe(current -> {
            mode.setText(current.name());
            root.pseudoClassStateChanged(LIVE, current == Player.Mode.PLAY);
        });
        Transport transport = player.transport();
        transport.runningProperty().subscribe(running -> pause.pseudoClassStateChanged(RUNNING, running));
        Views.offer(speed, Transport.SPEEDS, TransportBar::times, transport.speedProperty()::set);
        speed.textProperty().bind(transport.speedProperty().map(TransportBar::times));
    }

    public void draw() {
        timeline.draw();
        clock.setText(Decimals.fixed(player.time(), 2)
                + (player.isLive() ? "" : " / " + Decimals.fixed(player.duration(), 2)) + " s");
    }

    private static String times(Number factor) {
        return Decimals.shortest(factor.doubleValue()) + "×";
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
    void togglePause() {
        player.togglePause();
    }

    @FXML
    void stepForward() {
        review.stepForward();
    }

    @FXML
    void toggleRecording() {
        if (player.isLive()) {
            player.pause();
        } else {
            pilot.playFromHere();
        }
    }

    @FXML
    void reviewLastJump() {
        review.reviewLastJump();
    }
}
