package dev.footwork.workbench;

import dev.footwork.replay.Side;
import dev.footwork.workbench.bars.LinkMark;
import dev.footwork.workbench.bars.SideHeader;
import dev.footwork.workbench.dialogs.Modal;
import dev.footwork.workbench.model.shelf.Blender;
import dev.footwork.workbench.model.shelf.JumpCurves;
import dev.footwork.workbench.model.shelf.Shelf;
import dev.footwork.workbench.shelf.BlendPane;
import dev.footwork.workbench.shelf.ShelfMenu;
import dev.footwork.workbench.shelf.ShelfStrip;
import dev.footwork.workbench.shelf.VariationActions;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.StackPane;

/** Builds the places where a side's preset is chosen: its header, and the shelf. */
final class ShelfWiring {
    private final Models models;
    private final FileWiring files;
    private final Modal modal;
    private final StackPane strip = new StackPane();

    ShelfWiring(Models models, FileWiring files, Modal modal) {
        this.models = models;
        this.files = files;
        this.modal = modal;
        models.shelf().variationsProperty().subscribe(variations -> {
            if (!variations.isEmpty() && strip.getChildren().isEmpty()) {
                strip.getChildren().add(buildStrip());
            }
        });
    }

    Node header(Side side) {
        LinkMark link = new LinkMark(side, models.links());
        return new SideHeader(side, models.presets(), models.player(), models.shelf(), files.presets, link).root;
    }

    /** Lies between the views and the transport bar. It is empty until the first variation is kept. */
    Node strip() {
        return strip;
    }

    /** These end the Edit menu. */
    List<MenuItem> menuItems() {
        return ShelfMenu.items(models.shelf());
    }

    private Node buildStrip() {
        Shelf shelf = models.shelf();
        return new ShelfStrip(
                models.presets(),
                new JumpCurves(models.threads()),
                new VariationActions(shelf, modal, files.dialogs),
                models.player()::leader,
                new BlendPane(new Blender(shelf, models.presets(), models.notices()), shelf, models.presets()));
    }
}
