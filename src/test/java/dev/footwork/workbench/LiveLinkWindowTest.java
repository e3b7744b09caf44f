package dev.footwork.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.files.Library;
import dev.footwork.files.text.BadInputException;
import dev.footwork.motor.settings.Destination;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.replay.Side;
import java.util.List;
import javafx.scene.control.MenuButton;
import org.junit.jupiter.api.Test;

class LiveLinkWindowTest extends WindowFixture {
    private static final String MARK = "#side-A .link-mark";

    private PretendGame exportAndLink() {
        chosenFile = folder;
        robot.clickOn("File").clickOn("Export to an engine").moveTo("A to " + Destination.UNITY.label() + "…");
        robot.clickOn("A to " + Destination.GODOT.label() + "…");
        answer("Choose a folder…");
        answer("Link");
        await("the mark", () -> node(MARK).isVisible());
        return new PretendGame(folder);
    }

    @Test
    void anExportIsLinkedTunedRecordedAndUnlinked() throws BadInputException {
        assertThat(read(() -> node(MARK).isManaged() || node(".game-legend").isManaged()))
                .isFalse();
        PretendGame game = exportAndLink();
        assertThat(read(() -> ((MenuButton) node(MARK)).getTooltip().getText())).contains(folder.toString());

        robot.interact(() ->
                models.presets().edit(List.of(Side.A), settings -> settings.with(JumpSettings.HEIGHT, 2.0)));
        await("the game to have the change", () -> game.jumpHeight() == 2);

        game.record("standing-jump", Settings.DEFAULTS);
        await("the gap", () -> text(".game-gap").startsWith("The game and A are at most"));
        assertThat(read(() -> node(".game-legend").isVisible())).isTrue();
        robot.interact(() -> models.player().review(Library.namedTake("stairs")));
        await("the game's line to go", () -> !node(".game-legend").isVisible());

        click(MARK);
        robot.clickOn("Unlink A");
        await("the mark to go", () -> !node(MARK).isVisible());
    }
}
