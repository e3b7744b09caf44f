package dev.footwork.workbench.help;

import dev.footwork.workbench.dialogs.Modal;
import dev.footwork.workbench.model.Question;
import dev.footwork.workbench.style.Views;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A field over a list of findings. Typing narrows the list, the arrows move in it, and Enter or a click chooses. */
public final class SearchCard {
    private final TextField query = new TextField();
    private final ListView<Finding> list = new ListView<>();
    private final Label note = Views.label("", "caption", "search-note");
    private final Modal modal;

    public SearchCard(List<Finding> all, Modal modal) {
        this.modal = modal;
        query.setId("query");
        query.setPromptText("Type a command or a setting, and press Enter");
        query.setAccessibleText("Command or setting");
        query.addEventFilter(KeyEvent.KEY_PRESSED, this::steer);
        list.getStyleClass().add("findings");
        list.setAccessibleText("Findings");
        list.setFocusTraversable(false);
        list.setPlaceholder(Views.label("No command or setting has these words.", "placeholder"));
        list.setCellFactory(view -> new Line());
        // Typing must carry on after a click on the list's scroll bar.
        list.focusedProperty().subscribe(query::requestFocus);
        note.textProperty().bind(list.getSelectionModel().selectedItemProperty().map(Finding::note));
        query.textProperty().subscribe(text -> {
            list.getItems().setAll(Finding.matching(all, text));
            list.getSelectionModel().selectFirst();
            list.scrollTo(0);
        });
    }

    public void show() {
        VBox body = new VBox(query, list, note);
        body.getStyleClass().add("stack");
        modal.show("Search", body, List.of(Question.Answer.CLOSE));
        query.requestFocus();
    }

    private void steer(KeyEvent event) {
        switch (event.getCode()) {
            case UP -> list.getSelectionModel().selectPrevious();
            case DOWN -> list.getSelectionModel().selectNext();
            case ENTER -> choose(list.getSelectionModel().getSelectedItem());
            default -> {
                return;
            }
        }
        event.consume();
        if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow
                && !list.getItems().isEmpty()) {
            // The list's own scrollTo would put the line at the top, even when it is in sight already.
            flow.scrollTo(list.getSelectionModel().getSelectedIndex());
        }
    }

    private void choose(@Nullable Finding finding) {
        if (finding != null) {
            finding.action().ifPresent(action -> modal.answer(new Question.Answer(finding.title(), action)));
        }
    }

    /** Its labels are made once, because one that is made while the list is laid out can stay blank. */
    private final class Line extends ListCell<Finding> {
        private final Label place = Views.label("", "caption", "place");
        private final Label title = Views.label("");
        private final Label key = Views.label("", "caption");
        private final HBox row = new HBox(place, title, key);

        Line() {
            // Without this a long title would widen the list, instead of being shortened.
            setPrefWidth(0);
            title.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(title, Priority.ALWAYS);
            row.setVisible(false);
            setGraphic(row);
            setOnMouseClicked(event -> choose(getItem()));
        }

        @Override
        protected void updateItem(@Nullable Finding finding, boolean empty) {
            super.updateItem(finding, empty);
            row.setVisible(finding != null);
            setAccessibleText(finding == null ? null : finding.title() + ", " + finding.place());
            if (finding != null) {
                place.setText(finding.place());
                title.setText(finding.title());
                key.setText(finding.key());
                row.setDisable(finding.action().isEmpty());
            }
        }
    }
}
