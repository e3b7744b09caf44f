package dev.footwork.workbench;

import dev.footwork.replay.Side;
import dev.footwork.workbench.bars.LinkMark;
import dev.footwork.workbench.bars.SideHeader;
import dev.footwork.workbench.dialogs.Modal;
import dev.footwork.workbench.style.Skin;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.StackPane;

/** Builds the places where a side's preset is chosen: its header, and the shelf. */
final class ShelfWiring {
    private final Models models;
    private final FileWiring files;
    private final Node strip = new StackPane();

    ShelfWiring(Models models, FileWiring files, Modal modal, Skin skin) {
        this.models = models;
        this.files = files;
    }

    Node header(Side side) {
        LinkMark link = new LinkMark(side, models.links());
        return new SideHeader(side, models.presets(), models.player(), files.presets, link).root;
    }

    /** Lies between the views and the transport bar. */
    Node strip() {
        return strip;
    }

    /** These end the Edit menu. */
    List<MenuItem> menuItems() {
        return List.of();
    }
}
