package dev.footwork.workbench.menus;

import dev.footwork.workbench.model.play.Player;
import dev.footwork.workbench.model.play.Review;
import dev.footwork.workbench.style.Views;
import javafx.fxml.FXML;
import javafx.scene.control.Menu;

/** The Take menu. */
public final class TakeMenu {
    public final Menu root;

    private final Player player;
    private final Review review;
    private final Runnable rename;

    public TakeMenu(Player player, Review review, Runnable rename) {
        this.player = player;
        this.review = review;
        this.rename = rename;
        root = Views.load(this, Menu.class);
    }

    @FXML
    void reviewLastJump() {
        review.reviewLastJump();
    }

    @FXML
    void loopFromCursor() {
        review.loopFrom(player.time());
    }

    @FXML
    void loopToCursor() {
        review.loopUntil(player.time());
    }

    @FXML
    void clearLoop() {
        player.transport().clearLoop();
    }

    @FXML
    void trim() {
        review.trim();
    }

    @FXML
    void renameTake() {
        rename.run();
    }

    @FXML
    void deleteTake() {
        review.delete();
    }
}
