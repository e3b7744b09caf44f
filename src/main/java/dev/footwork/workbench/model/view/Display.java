package dev.footwork.workbench.model.view;

import dev.footwork.workspace.Layout;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** What the 3D area shows. */
public record Display(ObjectProperty<Layout> layout, BooleanProperty overlay) {
    public Display() {
        this(new SimpleObjectProperty<>(Layout.SPLIT), new SimpleBooleanProperty());
    }

    public void nextLayout() {
        Layout[] layouts = Layout.values();
        layout.set(layouts[(layout.get().ordinal() + 1) % layouts.length]);
    }
}
