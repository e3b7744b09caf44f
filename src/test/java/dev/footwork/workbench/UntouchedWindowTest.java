package dev.footwork.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.replay.Side;
import java.util.stream.Stream;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.text.Text;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** The window as it opens. These tests only look at it, so they share one. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class UntouchedWindowTest extends WindowFixture {
    @BeforeAll
    @Override
    void openWindow() {
        super.openWindow();
        play();
    }

    @AfterAll
    @Override
    void closeWindow() {
        super.closeWindow();
    }

    @Test
    void opensOnBothFiguresPlayingWithTheirChartsAndMetrics() {
        for (Side side : Side.values()) {
            await(side + "'s figure", () -> pixelsOf(side, "#view-" + side) > 800);
            assertThat(read(() -> pixelsOf(side.other(), "#view-" + side))).isZero();
            await(side + "'s curves", () -> pixelsOf(side, "#chart") > 200);
        }
        assertThat(read(() -> Stream.of(
                                "#side-A #preset",
                                "#side-B #preset",
                                "#mode",
                                "#apex-A",
                                "#takeoffDelay-B",
                                "#airTime-A",
                                "#landingDip-B")
                        .map(this::text)
                        .toList()))
                .containsExactly("Impulse", "Crouch", "REVIEW", "1.200", "0.276", "0.693", "0.140");
    }

    @Test
    void everySettingsLabelFitsBesideASidesLetter() {
        Label label = read(() -> (Label) node("#jump-height .row-label"));
        double room = read(() -> label.getParent().getLayoutBounds().getWidth()
                - (node("#jump-height .side-tag").getBoundsInParent().getMaxX() - label.getWidth()));
        assertThat(read(() -> Catalogue.ALL.stream()
                        .map(setting -> setting.about().label())
                        .filter(name -> {
                            Text text = new Text(name);
                            text.setFont(label.getFont());
                            return text.getLayoutBounds().getWidth() > room;
                        })
                        .toList()))
                .isEmpty();
    }

    @Test
    void everyControlHasAName() {
        assertThat(read(() -> stage.getScene().getRoot().lookupAll("*").stream()
                        .filter(node ->
                                node instanceof ButtonBase || node instanceof Slider || node instanceof TextField)
                        .filter(node -> StringUtils.isBlank(node.getAccessibleText())
                                && !(node instanceof Labeled labeled && StringUtils.isNotBlank(labeled.getText())))
                        .map(node -> node + " in " + node.getParent())
                        .toList()))
                .isEmpty();
    }
}
