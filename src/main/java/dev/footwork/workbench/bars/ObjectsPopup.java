package dev.footwork.workbench.bars;

import dev.footwork.files.mesh.MeshObject;
import dev.footwork.workbench.model.play.ObjectSwitches;
import dev.footwork.workbench.style.Views;
import java.util.List;
import java.util.Locale;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import javafx.stage.PopupWindow;
import org.jspecify.annotations.Nullable;

/** The objects of a level's meshes, each with a box that switches it off. It floats, so the views stay in sight. */
final class ObjectsPopup {
    private final ObjectSwitches switches;
    private final TextField search = new TextField();
    private final ListView<MeshObject> list = new ListView<>();
    private final Popup popup = new Popup();

    ObjectsPopup(ObjectSwitches switches) {
        this.switches = switches;
        search.setId("object-search");
        search.setPromptText("Search");
        search.setAccessibleText("Search the objects");
        HBox.setHgrow(search, Priority.ALWAYS);
        list.setId("object-list");
        list.setPlaceholder(Views.label("No object has such a name.", "placeholder"));
        list.setFocusTraversable(false);
        list.setCellFactory(view -> new Line());
        VBox card = new VBox(new HBox(search, button("All on", true), button("All off", false)), list);
        card.getStyleClass().add("object-list");
        // The list would use up Esc before the popup saw it.
        card.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                popup.hide();
                event.consume();
            }
        });
        popup.getContent().add(card);
        popup.setAutoHide(true);
        popup.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_TOP_LEFT);
        search.textProperty().subscribe(text -> refresh());
        switches.onChange(this::refresh);
    }

    /** It belongs to the window and not to the button, because the button makes way while the level loads. */
    void showUnder(Node button) {
        Bounds place = button.localToScreen(button.getLayoutBounds());
        popup.show(button.getScene().getWindow(), place.getMinX(), place.getMaxY());
        search.requestFocus();
    }

    private Button button(String text, boolean on) {
        Button button = new Button(text);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> switches.set(List.copyOf(list.getItems()), on));
        return button;
    }

    private void refresh() {
        list.getItems().setAll(switches.matching(search.getText()));
    }

    private final class Line extends ListCell<MeshObject> {
        private final CheckBox box = new CheckBox();
        private final Label facts = Views.label("", "caption");
        private final HBox row = new HBox(box, facts);

        Line() {
            // Without this a long name would widen the list, instead of being shortened.
            setPrefWidth(0);
            box.setMnemonicParsing(false);
            box.setMaxWidth(Double.MAX_VALUE);
            box.setOnAction(event -> switches.set(List.of(getItem()), box.isSelected()));
            HBox.setHgrow(box, Priority.ALWAYS);
            facts.setMinWidth(Region.USE_PREF_SIZE);
            row.setVisible(false);
            setGraphic(row);
        }

        @Override
        protected boolean isItemChanged(MeshObject old, MeshObject object) {
            return true;
        }

        @Override
        protected void updateItem(@Nullable MeshObject object, boolean empty) {
            super.updateItem(object, empty);
            row.setVisible(object != null);
            if (object != null) {
                box.setText(object.name());
                box.setSelected(switches.isOn(object));
                facts.setText(
                        object.whyLeftOut().isEmpty()
                                ? String.format(
                                        Locale.ROOT,
                                        "%,d triangle%s",
                                        object.triangles(),
                                        object.triangles() == 1 ? "" : "s")
                                : object.whyLeftOut());
            }
        }
    }
}
