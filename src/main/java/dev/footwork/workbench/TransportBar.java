package dev.footwork.workbench;

import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.TimingSettings;
import dev.footwork.replay.Run;
import dev.footwork.workbench.model.Models;
import dev.footwork.workbench.model.Player;
import dev.footwork.workbench.style.Views;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;

/** The mode, the play and pause buttons, and the timeline. */
final class TransportBar {
    private static final PseudoClass LIVE = PseudoClass.getPseudoClass("live");
    private static final PseudoClass RUNNING = PseudoClass.getPseudoClass("running");

    final Parent root;

    private final Models models;
    private boolean showing;

    @FXML
    private Label mode;

    @FXML
    private Button pause;

    @FXML
    private Slider timeline;

    @FXML
    private Label clock;

    TransportBar(Models models) {
        this.models = models;
        root = Views.load(this);
        Player player = models.player();
        player.modeProperty().subscribe(current -> {
            mode.setText(current == Player.Mode.PLAY ? "PLAY" : "REVIEW");
            root.pseudoClassStateChanged(LIVE, current == Player.Mode.PLAY);
        });
        player.runningProperty().subscribe(running -> pause.pseudoClassStateChanged(RUNNING, running));
        timeline.valueProperty().addListener((property, old, time) -> {
            if (!showing) {
                player.seek(time.doubleValue());
            }
        });
    }

    void draw() {
        Player player = models.player();
        double time = player.timeProperty().get();
        showing = true;
        timeline.setMax(Math.max(Run.TIME_TOLERANCE, player.duration()));
        timeline.setBlockIncrement(
                TimingSettings.tickSeconds(models.presets().settings().get(player.leader())));
        timeline.setValue(time);
        showing = false;
        clock.setText(
                Decimals.fixed(time, 2) + (player.isLive() ? "" : " / " + Decimals.fixed(player.duration(), 2)) + " s");
    }

    @FXML
    void restart() {
        models.pilot().restart();
    }

    @FXML
    void togglePause() {
        models.player().togglePause();
    }
}
