package dev.footwork.workbench.menus;

import dev.footwork.replay.Side;
import dev.footwork.workbench.documents.LinkFiles;
import dev.footwork.workbench.model.fit.Fits;
import dev.footwork.workbench.style.Views;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;

/** The part of the Lab menu that copies the feel of a recording. */
public final class FitMenu {
    public final Menu root = new Menu("Fit to a recording");

    public FitMenu(LinkFiles files, Fits fits) {
        root.setId("fitMenu");
        root.getItems().add(Views.item("Open a CSV file…", files::openToFit));
        for (Side side : Side.values()) {
            MenuItem item = Views.item("Fit " + side, () -> fits.fit(side));
            fits.shownProperty().subscribe(shown -> item.setDisable(shown.isEmpty()));
            root.getItems().add(item);
        }
    }
}
