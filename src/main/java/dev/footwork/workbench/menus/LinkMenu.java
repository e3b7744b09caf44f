package dev.footwork.workbench.menus;

import dev.footwork.replay.Side;
import dev.footwork.workbench.documents.LinkFiles;
import dev.footwork.workbench.model.link.GameLinks;
import dev.footwork.workbench.style.Views;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The part of the File menu that links a side to a game. */
public final class LinkMenu {
    public final Menu root = new Menu("Live link to a game");

    public LinkMenu(LinkFiles files, GameLinks links) {
        root.setId("liveLink");
        Stream.of(Side.values())
                .forEach(side -> root.getItems()
                        .add(Views.item("Link " + side + " to a game's folder…", () -> files.link(side))));
        Stream.of(Side.values()).forEach(side -> root.getItems().add(unlinkItem(side, links)));
        root.getItems().addAll(new SeparatorMenuItem(), Views.item("Open a game's recording…", files::openRecording));
    }

    private static MenuItem unlinkItem(Side side, GameLinks links) {
        MenuItem item = Views.item("Unlink " + side, () -> links.unlink(side));
        links.statusProperty()
                .subscribe(status -> item.setDisable(status.get(side).isEmpty()));
        return item;
    }
}
