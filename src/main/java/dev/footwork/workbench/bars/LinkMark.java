package dev.footwork.workbench.bars;

import dev.footwork.replay.Side;
import dev.footwork.workbench.model.link.GameLinks;
import dev.footwork.workbench.style.Views;
import javafx.css.PseudoClass;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.Region;

/** Shows that a side is linked to a game, and unlinks it. It takes no room while there is no link. */
public final class LinkMark {
    private static final PseudoClass FAILING = PseudoClass.getPseudoClass("failing");

    final MenuButton root = new MenuButton();

    public LinkMark(Side side, GameLinks links) {
        root.getStyleClass().addAll("quiet", "link-mark");
        root.setAccessibleText("Link to a game");
        root.setMinWidth(Region.USE_PREF_SIZE);
        root.getItems().add(Views.item("Unlink " + side, () -> links.unlink(side)));
        links.statusProperty().subscribe(status -> {
            Views.show(root, status.get(side).isPresent());
            status.get(side).ifPresent(this::show);
        });
    }

    private void show(GameLinks.Status status) {
        root.setText(status.failing() ? "not sent" : "linked");
        root.pseudoClassStateChanged(FAILING, status.failing());
        String lead = status.failing() ? "The latest change could not be written to " : "Each change is written to ";
        root.setTooltip(Views.tooltip(lead + status.folder()));
    }
}
