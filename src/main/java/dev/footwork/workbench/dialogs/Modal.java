package dev.footwork.workbench.dialogs;

import dev.footwork.report.text.TextTable;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.Question;
import dev.footwork.workbench.style.Views;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A card that covers the window until it is answered. Any further cards wait their turn. */
public final class Modal extends StackPane {
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private final Region behind;

    public Modal(Region behind, Notices notices) {
        this.behind = behind;
        getStyleClass().add("modal");
        setVisible(false);
        // Keys that the card has no use for must not reach the menus' shortcuts.
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() != KeyCode.TAB && !event.getCode().isArrowKey()) {
                event.consume();
            }
        });
        notices.askThrough(question -> show(question.title(), paragraph(question.text()), question.answers()));
    }

    public static Label paragraph(String text) {
        Label label = Views.label(text, "paragraph");
        label.setMinHeight(USE_PREF_SIZE);
        return label;
    }

    /** The first answer is the default, and Esc chooses the last. */
    public void show(String title, Node body, List<Question.Answer> answers) {
        if (isVisible()) {
            waiting.add(() -> show(title, body, answers));
            return;
        }
        HBox buttons = new HBox();
        buttons.getStyleClass().add("answers");
        answers.forEach(answer -> buttons.getChildren().add(button(answer)));
        buttons.getChildren().get(0).getStyleClass().add("accent");
        VBox card = new VBox(Views.label(TextTable.oneLine(title), "candidate"), body, buttons);
        card.getStyleClass().add("card");
        card.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        card.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                answer(answers.get(answers.size() - 1));
            }
        });
        card.setOnMousePressed(event -> card.requestFocus());
        getChildren().setAll(card);
        setVisible(true);
        // A field has no use for keys until it is styled, so a quick typist would lose the first ones.
        applyCss();
        behind.setDisable(true);
        (body instanceof ListView ? body : buttons.getChildren().get(0)).requestFocus();
    }

    public void answer(Question.Answer answer) {
        setVisible(false);
        getChildren().clear();
        behind.setDisable(false);
        getScene().getRoot().requestFocus();
        answer.action().run();
        Optional.ofNullable(waiting.poll()).ifPresent(Runnable::run);
    }

    private Button button(Question.Answer answer) {
        Button button = new Button(answer.label());
        button.setMnemonicParsing(false);
        button.setMinWidth(USE_PREF_SIZE);
        button.setOnAction(event -> answer(answer));
        return button;
    }
}
