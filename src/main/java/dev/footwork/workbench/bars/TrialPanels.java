package dev.footwork.workbench.bars;

import dev.footwork.workbench.model.play.BlindTrial;
import dev.footwork.workbench.model.presets.PresetEditor;
import java.util.EnumSet;
import java.util.Set;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;

/** The place over the views for a blind trial's cards, which are not built until one starts, and the trial's keys. */
public final class TrialPanels {
    /** These keys work as usual in a trial. Any other could reveal which side is playing, or change a side. */
    private static final Set<KeyCode> HARMLESS =
            Set.of(KeyCode.R, KeyCode.C, KeyCode.K, KeyCode.ESCAPE, KeyCode.TAB, KeyCode.ENTER);

    public final StackPane root = new StackPane();

    private final BlindTrial trial;
    private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);

    public TrialPanels(BlindTrial trial, PresetEditor presets) {
        this.trial = trial;
        root.setPickOnBounds(false);
        root.setMinSize(0, 0);
        trial.stageProperty().subscribe(stage -> {
            if (trial.isPlaying() && root.getChildren().isEmpty()) {
                root.getChildren().add(new TrialCards(trial, presets).root);
            }
        });
    }

    /** A held key counts only once, because its repeats would flip between the candidates. */
    public void install(Scene scene) {
        scene.addEventFilter(KeyEvent.KEY_RELEASED, event -> down.remove(event.getCode()));
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            // A key that has been rebound to driving has been consumed by now, and only drives.
            boolean fresh = down.add(event.getCode()) && !event.isConsumed();
            boolean quits = event.getCode() == KeyCode.Q && event.isShortcutDown();
            if (trial.isPlaying() && !quits && (event.isShortcutDown() || !HARMLESS.contains(event.getCode()))) {
                event.consume();
                if (fresh) {
                    press(event.getCode());
                }
            }
        });
    }

    private void press(KeyCode key) {
        switch (key) {
            case F -> trial.flip();
            case DIGIT1, NUMPAD1 -> trial.vote(1);
            case DIGIT2, NUMPAD2 -> trial.vote(2);
            case DIGIT3, NUMPAD3 -> trial.abstain();
            case B -> trial.reveal();
            default -> {}
        }
    }
}
