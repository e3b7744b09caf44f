package dev.footwork.workbench.model.view;

import dev.footwork.workspace.Layout;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/**
 * What the 3D area and the charts show.
 *
 * @param lit the parts of the take that the charts light up, because the setting under the pointer changes them
 */
public record Display(ObjectProperty<Layout> layout, BooleanProperty overlay, ObjectProperty<List<Stretch>> lit) {
    public Display() {
        this(
                new SimpleObjectProperty<>(Layout.SPLIT),
                new SimpleBooleanProperty(),
                new SimpleObjectProperty<>(List.of()));
    }

    public void nextLayout() {
        Layout[] layouts = Layout.values();
        layout.set(layouts[(layout.get().ordinal() + 1) % layouts.length]);
    }
}
