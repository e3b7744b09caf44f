package dev.footwork.workbench;

import dev.footwork.workbench.model.Errands;
import dev.footwork.workbench.style.Views;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;

/** The latest slow work, with its progress and a way to stop it. */
final class ErrandBar extends HBox {
    ErrandBar(Errands errands) {
        Label title = new Label();
        ProgressBar progress = new ProgressBar();
        Hyperlink cancel = new Hyperlink("Cancel");
        getStyleClass().add("errand");
        getChildren().addAll(title, progress, cancel);
        errands.latestProperty().subscribe(latest -> {
            Views.show(this, latest.isPresent());
            // A bar with no known share animates even while it is hidden.
            progress.progressProperty().unbind();
            progress.setProgress(0);
            latest.ifPresent(errand -> {
                title.setText(errand.title());
                progress.progressProperty().bind(errand.shareProperty());
                cancel.setOnAction(event -> errand.cancel());
            });
        });
    }
}
