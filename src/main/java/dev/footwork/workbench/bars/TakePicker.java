package dev.footwork.workbench.bars;

import dev.footwork.files.NamedTake;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.report.text.TextTable;
import dev.footwork.workbench.documents.Documents;
import dev.footwork.workbench.model.play.Player;
import dev.footwork.workbench.model.play.Review;
import dev.footwork.workbench.model.play.TakeList;
import dev.footwork.workbench.style.Views;
import javafx.beans.binding.Bindings;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import org.apache.commons.lang3.StringUtils;

/** The list of takes. While a take is being named, a text field stands in its place. */
public final class TakePicker extends StackPane {
    /** A name in the list is cut at this many letters. */
    private static final int LONGEST_TITLE = 60;

    private final Player player;
    private final Review review;
    private final MenuButton menu = new MenuButton();
    private final TextField name = new TextField();

    public TakePicker(Player player, Review review, Documents documents) {
        this.player = player;
        this.review = review;
        getStyleClass().add("take-picker");
        menu.setId("take");
        menu.setAccessibleText("Take");
        menu.setMnemonicParsing(false);
        menu.setMaxWidth(Double.MAX_VALUE);
        menu.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> player.modeProperty().get() == Player.Mode.PLAY
                                ? "Recording"
                                : TextTable.oneLine(player.takeProperty().get().name()),
                        player.modeProperty(),
                        player.takeProperty()));
        player.takes().all().subscribe(() -> list(documents));
        list(documents);
        prepareField();
        getChildren().addAll(menu, name);
    }

    public void rename() {
        name.setText(review.paused().name());
        name.setVisible(true);
        name.requestFocus();
        name.selectAll();
    }

    private void prepareField() {
        name.setId("takeName");
        name.setAccessibleText("The take's name");
        name.setVisible(false);
        name.setOnAction(event -> finishNaming(true));
        name.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                finishNaming(false);
            }
        });
        name.focusedProperty().addListener((property, old, focused) -> {
            if (!focused) {
                finishNaming(!name.getText().equals(player.takeProperty().get().name()));
            }
        });
    }

    private void finishNaming(boolean accepted) {
        if (name.isVisible()) {
            name.setVisible(false);
            getScene().getRoot().requestFocus();
            if (accepted) {
                review.rename(name.getText());
            }
        }
    }

    private void list(Documents documents) {
        TakeList takes = player.takes();
        Views.offer(menu, takes.all(), TakePicker::title, player::review);
        if (!takes.own().isEmpty()) {
            menu.getItems().add(takes.all().size() - takes.own().size(), new SeparatorMenuItem());
        }
        menu.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        Views.item("Name this take", this::rename),
                        Views.item("Save this take…", documents::saveTake),
                        Views.item("Open a file…", documents::openTake));
    }

    private static String title(NamedTake take) {
        String name = StringUtils.abbreviate(TextTable.oneLine(take.name()), "…", LONGEST_TITLE);
        return name + " (" + Decimals.fixed(take.take().duration(), 1) + " s)";
    }
}
