package dev.footwork.workbench.dialogs;

import dev.footwork.report.text.TextTable;
import dev.footwork.workbench.style.Views;
import java.util.List;
import java.util.function.Function;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Lists to choose from, with a title and a line of detail for each entry. */
public final class Lists {
    private Lists() {}

    public static <T> ListView<T> of(List<T> entries, Function<T, String> title, Function<T, String> detail) {
        return drawn(entries, entry -> {
            VBox row = new VBox(
                    Views.label(TextTable.oneLine(title.apply(entry)), "section-title"),
                    Views.label(detail.apply(entry), "caption", "detail"));
            row.setAccessibleText(title.apply(entry) + ". " + detail.apply(entry));
            return row;
        });
    }

    /** A screen reader is given the accessible text of each entry's {@code row}. */
    public static <T> ListView<T> drawn(List<T> entries, Function<T, Node> row) {
        ListView<T> list = new ListView<>(FXCollections.observableArrayList(entries));
        list.getStyleClass().add("choices");
        list.setAccessibleText("Choices");
        list.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable T entry, boolean empty) {
                super.updateItem(entry, empty);
                Node shown = entry == null ? null : row.apply(entry);
                setGraphic(shown);
                setAccessibleText(shown == null ? null : shown.getAccessibleText());
            }
        });
        list.getSelectionModel().selectFirst();
        return list;
    }

    /**
     * Runs {@code chosen} on Enter or a double click. A list would swallow Esc, so that key is passed to its parent.
     */
    public static void onChoice(ListView<?> list, Runnable chosen) {
        list.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                chosen.run();
            }
        });
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                event.consume();
                chosen.run();
            } else if (event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                list.getParent().fireEvent(event.copyFor(list, list.getParent()));
            }
        });
    }
}
