package dev.footwork.workbench.lab;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;

/**
 * A text that becomes a field when it is clicked. Enter or a click elsewhere takes what was typed, and Esc drops it.
 */
final class Editable extends StackPane {
    final Button face = new Button();

    private final Supplier<String> opening;
    private final Consumer<String> receiver;

    /** The field opens with the text that {@code opening} gives. */
    Editable(String styleClass, Supplier<String> opening, Consumer<String> receiver) {
        this.opening = opening;
        this.receiver = receiver;
        getStyleClass().addAll("editable", styleClass);
        face.setMnemonicParsing(false);
        face.setMaxWidth(Double.MAX_VALUE);
        face.setOnAction(event -> edit());
        getChildren().add(face);
    }

    private void edit() {
        String first = opening.get();
        TextField field = new TextField(first);
        field.setPrefColumnCount(1);
        field.setAccessibleText(face.getAccessibleText());
        field.setOnAction(event -> close(field, true));
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                close(field, false);
            }
        });
        field.focusedProperty().addListener((property, old, focused) -> {
            if (!focused) {
                Platform.runLater(() -> close(field, !field.getText().equals(first)));
            }
        });
        getChildren().add(field);
        field.requestFocus();
        field.selectAll();
    }

    private void close(TextField field, boolean taken) {
        if (field.isFocused()) {
            face.requestFocus();
        }
        if (getChildren().remove(field) && taken) {
            receiver.accept(field.getText());
        }
    }
}
