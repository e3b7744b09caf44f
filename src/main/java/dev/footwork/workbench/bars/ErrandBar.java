package dev.footwork.workbench.bars;

import dev.footwork.workbench.model.jobs.Errand;
import dev.footwork.workbench.model.jobs.Errands;
import dev.footwork.workbench.style.Views;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;

/** The latest slow work, with its progress and a way to stop it. */
public final class ErrandBar extends HBox {
    public ErrandBar(Errands errands) {
        Label title = new Label();
        ProgressBar progress = new ProgressBar();
        Hyperlink cancel = new Hyperlink("Cancel");
        getStyleClass().add("errand");
        getChildren().addAll(title, progress, cancel);
        errands.latestProperty().subscribe(latest -> {
            Views.show(this, latest.isPresent());
            Views.showProgress(progress, latest.map(Errand::shareProperty));
            latest.ifPresent(errand -> {
                title.setText(errand.title());
                Views.show(cancel, errand.isCancellable());
                cancel.setOnAction(event -> errand.cancel());
            });
        });
    }
}
