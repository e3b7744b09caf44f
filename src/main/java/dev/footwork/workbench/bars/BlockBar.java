package dev.footwork.workbench.bars;

import dev.footwork.level.Block;
import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.blocks.Measure;
import dev.footwork.workbench.model.view.BlockTool;
import dev.footwork.workbench.model.view.LevelTools;
import dev.footwork.workbench.style.Views;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.apache.commons.lang3.StringUtils;
import org.controlsfx.control.SegmentedButton;

/** The strip of the block tool: the shapes to add, the selected block's numbers, and saving. */
public final class BlockBar {
    public final HBox root = new HBox();
    private final BlockTool tool;
    private final Notices notices;

    public BlockBar(LevelTools tools, Notices notices, Runnable save) {
        tool = tools.blocks();
        this.notices = notices;
        root.setId("block-bar");
        ToolStrip.follow(root, tools, LevelTools.Tool.BLOCKS, () -> fill(save));
    }

    private void fill(Runnable save) {
        HBox numbers = new HBox();
        numbers.getStyleClass().add("block-fields");
        Stream.of(Measure.values()).map(this::fieldFor).forEach(numbers.getChildren()::add);
        Button delete = button("Delete", "deleteBlock", tool::deleteSelected);
        tool.selectedProperty().subscribe(block -> {
            Views.show(numbers, block.isPresent());
            Views.show(delete, block.isPresent());
        });
        Button saving = button("Save…", "saveLevel", save);
        Views.explain(saving, "Save the level, its blocks and its spawn as a level file");
        root.getChildren().addAll(shapes(), numbers, Views.gap(), delete, saving);
        root.getScene().addEventHandler(KeyEvent.KEY_PRESSED, this::deleteOnKey);
    }

    private SegmentedButton shapes() {
        SegmentedButton shapes = new SegmentedButton();
        shapes.getStyleClass().add("layouts");
        shapes.setMinWidth(Region.USE_PREF_SIZE);
        for (Block.Shape shape : Block.Shape.values()) {
            String name = ChoiceSetting.spell(shape);
            ToggleButton button = new ToggleButton("+ " + StringUtils.capitalize(name));
            button.setId("add-" + name);
            button.setOnAction(event -> tool.choose(Optional.of(shape).filter(chosen -> button.isSelected())));
            tool.addingProperty().subscribe(adding -> button.setSelected(adding.equals(Optional.of(shape))));
            shapes.getButtons().add(button);
        }
        return shapes;
    }

    private Node fieldFor(Measure measure) {
        TextField field = new TextField();
        field.setId("block-" + ChoiceSetting.spell(measure));
        field.setAccessibleText(measure.label);
        Label label = Views.label(measure.shortLabel(), "caption");
        label.setMinWidth(Region.USE_PREF_SIZE);
        HBox pair = new HBox(label, field);
        Views.explain(pair, measure.meaning);
        tool.selectedProperty().subscribe(selected -> {
            field.setText(textOf(measure));
            Views.show(pair, selected.filter(measure::appliesTo).isPresent());
        });
        field.setOnAction(event -> Views.finishTyping(root.getScene()));
        field.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                field.setText(textOf(measure));
                Views.finishTyping(root.getScene());
                event.consume();
            }
        });
        field.focusedProperty().addListener((property, old, focused) -> {
            if (focused) {
                // The click that brought the focus places the caret after this, so selecting has to wait.
                Platform.runLater(field::selectAll);
            } else {
                commit(measure, field);
            }
        });
        return pair;
    }

    private void commit(Measure measure, TextField field) {
        try {
            if (!field.getText().equals(textOf(measure))) {
                tool.type(measure, field.getText());
                notices.dismissProblem();
            }
        } catch (InvalidSettingException e) {
            notices.complain(e.getMessage());
        }
        field.setText(textOf(measure));
    }

    private String textOf(Measure measure) {
        return tool.selectedProperty().get().map(measure::textOf).orElse("");
    }

    /** The key that a Mac labels Delete is Backspace. */
    private void deleteOnKey(KeyEvent event) {
        boolean deletes = event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE;
        if (deletes && !root.isDisabled() && !Views.isTyping(root.getScene())) {
            tool.deleteSelected();
        }
    }

    private static Button button(String text, String id, Runnable action) {
        Button button = new Button(text);
        button.setId(id);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return button;
    }
}
