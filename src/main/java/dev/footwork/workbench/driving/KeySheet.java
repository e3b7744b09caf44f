package dev.footwork.workbench.driving;

import dev.footwork.input.DrivingKey;
import dev.footwork.workbench.style.Views;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;

/** Every shortcut of the menus, and the driving keys, which a click rebinds. */
public final class KeySheet extends FlowPane {
    /** These keys cannot be bound, because they move the focus, cancel, or are part of shortcuts. */
    private static final Set<KeyCode> RESERVED = Set.of(
            KeyCode.ESCAPE,
            KeyCode.TAB,
            KeyCode.CONTROL,
            KeyCode.META,
            KeyCode.COMMAND,
            KeyCode.ALT,
            KeyCode.UNDEFINED);

    private final DrivingKeys keys;
    private final List<Runnable> refreshers = new ArrayList<>();

    public KeySheet(List<Menu> menus, DrivingKeys keys) {
        super(Orientation.VERTICAL);
        this.keys = keys;
        getStyleClass().add("key-sheet");
        VBox driving = group("Driving: click a key to change it");
        keys.useful()
                .forEach(key -> driving.getChildren().add(line(StringUtils.capitalize(key.spelling()), binder(key))));
        for (Menu menu : menus) {
            VBox group = group(menu.getText());
            menu.getItems().stream()
                    .filter(item -> item.getAccelerator() != null)
                    .forEach(item -> group.getChildren().add(shortcut(item)));
        }
        refreshers.forEach(Runnable::run);
    }

    private VBox group(String title) {
        VBox group = new VBox(Views.label(title, "section-title"));
        getChildren().add(group);
        return group;
    }

    private HBox shortcut(MenuItem item) {
        Label key = Views.label("", "key");
        refreshers.add(() -> {
            boolean taken = DrivingKey.ALL.stream()
                    .map(keys::codeOf)
                    .anyMatch(code ->
                            !code.isModifierKey() && new KeyCodeCombination(code).equals(item.getAccelerator()));
            key.setText(taken ? "now drives" : item.getAccelerator().getDisplayText());
        });
        return line(item.getText().replace("…", ""), key);
    }

    private ToggleButton binder(DrivingKey key) {
        ToggleButton button = new ToggleButton();
        button.setId("bind-" + key.spelling());
        button.setAccessibleHelp("Change the key for " + key.spelling());
        Runnable refresh = () -> button.setText(
                button.isSelected() ? "Press a key" : keys.codeOf(key).getName());
        refreshers.add(refresh);
        button.selectedProperty().subscribe(refresh);
        button.focusedProperty().subscribe(() -> button.setSelected(false));
        button.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (button.isSelected()) {
                event.consume();
                if (!RESERVED.contains(event.getCode())) {
                    keys.bind(key, event.getCode());
                }
                button.setSelected(false);
                refreshers.forEach(Runnable::run);
            }
        });
        return button;
    }

    private static HBox line(String action, Node key) {
        Label name = Views.label(action, "row-label");
        name.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(name, Priority.ALWAYS);
        HBox line = new HBox(name, key);
        line.getStyleClass().add("key-line");
        return line;
    }
}
