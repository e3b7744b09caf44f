package dev.footwork.workbench.settings;

import dev.footwork.workbench.style.Views;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A part of the panel, under one title. It hides itself while it has nothing to show. */
abstract class Section {
    final VBox node = new VBox();
    final HBox header;

    Section(String id, String title) {
        Label name = Views.label(title, "section-title");
        name.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(name, Priority.ALWAYS);
        header = new HBox(name);
        header.getStyleClass().add("section-header");
        node.setId(id);
        node.getStyleClass().add("section");
        node.getChildren().add(header);
    }

    abstract void refresh();
}
