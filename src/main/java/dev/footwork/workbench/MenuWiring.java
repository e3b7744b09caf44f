package dev.footwork.workbench;

import dev.footwork.workbench.bars.LevelPicker;
import dev.footwork.workbench.bars.TopBar;
import dev.footwork.workbench.dialogs.Modal;
import dev.footwork.workbench.driving.DrivingKeys;
import dev.footwork.workbench.driving.KeySheet;
import dev.footwork.workbench.help.About;
import dev.footwork.workbench.help.CommandFindings;
import dev.footwork.workbench.help.Finding;
import dev.footwork.workbench.help.ManualWindow;
import dev.footwork.workbench.help.SearchCard;
import dev.footwork.workbench.help.SettingFindings;
import dev.footwork.workbench.lab.SweepWindow;
import dev.footwork.workbench.menus.EditMenu;
import dev.footwork.workbench.menus.FileMenu;
import dev.footwork.workbench.menus.FitMenu;
import dev.footwork.workbench.menus.HelpMenu;
import dev.footwork.workbench.menus.LabMenu;
import dev.footwork.workbench.menus.LinkMenu;
import dev.footwork.workbench.menus.PlayMenu;
import dev.footwork.workbench.menus.TakeMenu;
import dev.footwork.workbench.menus.ViewMenu;
import dev.footwork.workbench.model.Question;
import dev.footwork.workbench.model.measure.Sweeping;
import dev.footwork.workbench.settings.SettingsPanel;
import dev.footwork.workbench.style.Skin;
import dev.footwork.workbench.style.Views;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/** Builds the menu bar, which also holds every shortcut, and hands each menu the models that it uses. */
final class MenuWiring {
    final TopBar top;

    private final MenuBar bar = new MenuBar();
    private final Models models;
    private final FileWiring files;
    private final Modal modal;
    private final Skin skin;
    private final DrivingKeys keys;
    private @Nullable SweepWindow sweeps;
    private @Nullable ManualWindow manual;

    MenuWiring(Models models, FileWiring files, Modal modal, Skin skin, DrivingKeys keys) {
        this.models = models;
        this.files = files;
        this.modal = modal;
        this.skin = skin;
        this.keys = keys;
        LevelPicker levels = new LevelPicker(models.levels(), models.pilot(), files.documents::openLevel);
        bar.setMinWidth(Region.USE_PREF_SIZE);
        top = new TopBar(bar, levels, models.pilot(), models.display());
    }

    /** Puts the menus on the bar, which has none at first. */
    void fill(SettingsPanel settings, Runnable renameTake, List<MenuItem> shelfItems, List<MenuItem> paneItems) {
        Menu file = new FileMenu(
                        files.documents, files.presets, files.engines, files.reports, models.preferences(), this::quit)
                .with(new LinkMenu(files.links, models.links()))
                .root;
        Menu edit = new EditMenu(models.history(), models.solving(), files.presets, settings::focusSearch).root;
        edit.getItems().addAll(shelfItems);
        Menu play = new PlayMenu(models.player(), models.pilot(), models.review(), models.trial()).root;
        Menu take = new TakeMenu(models.player(), models.review(), renameTake).root;
        Menu lab = new LabMenu(models.tools(), models.solving(), files.reports, files.checks, this::showSweeps).root;
        lab.getItems().addAll(new SeparatorMenuItem(), new FitMenu(files.links, models.fits()).root);
        Menu view = new ViewMenu(
                        models.display(), models.pilot(), models.tools(), models.charts(), models.preferences())
                .root;
        view.getItems().add(new SeparatorMenuItem());
        view.getItems().addAll(paneItems);
        // These two menus write files, which must include a number that is still being typed.
        Stream.of(file, lab).forEach(menu -> menu.setOnMenuValidation(event -> Views.finishTyping(bar.getScene())));
        Menu help = HelpMenu.of(() -> search(settings), this::showKeys, this::showManual, this::showAbout);
        bar.getMenus().setAll(file, edit, play, take, lab, view, help);
    }

    private void showSweeps() {
        if (sweeps == null) {
            Sweeping sweeping = new Sweeping(models.presets(), models.measurements(), models.errands());
            sweeps = new SweepWindow(
                    sweeping, models.presets(), models.history(), window(), skin, files.reports::export);
        }
        sweeps.show();
    }

    private void search(SettingsPanel panel) {
        Stream<Finding> settings = SettingFindings.of(
                models.presets().settings(),
                models.preferences().editScopeProperty().get().sides(),
                panel::reveal);
        Stream<Finding> commands = CommandFindings.of(bar.getMenus(), top.pickers());
        new SearchCard(Stream.concat(commands, settings).toList(), modal).show();
    }

    private void showManual() {
        if (manual == null) {
            manual = new ManualWindow(window(), skin);
        }
        manual.show();
    }

    private void showAbout() {
        modal.show("About Footwork", Modal.paragraph(About.text()), List.of(Question.Answer.CLOSE));
    }

    private void showKeys() {
        modal.show("Keys and shortcuts", new KeySheet(bar.getMenus(), keys), List.of(Question.Answer.CLOSE));
    }

    /** Quits as the close button does, so that the user is asked about unsaved edits. */
    private void quit() {
        window().fireEvent(new WindowEvent(window(), WindowEvent.WINDOW_CLOSE_REQUEST));
    }

    private Window window() {
        return bar.getScene().getWindow();
    }
}
