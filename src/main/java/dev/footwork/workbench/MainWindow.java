package dev.footwork.workbench;

import dev.footwork.replay.Side;
import dev.footwork.workbench.bars.BlockBar;
import dev.footwork.workbench.bars.ErrandBar;
import dev.footwork.workbench.bars.LevelBar;
import dev.footwork.workbench.bars.ReachBar;
import dev.footwork.workbench.bars.TakePicker;
import dev.footwork.workbench.bars.TransportBar;
import dev.footwork.workbench.bars.TrialPanels;
import dev.footwork.workbench.dialogs.FilePicker;
import dev.footwork.workbench.dialogs.Modal;
import dev.footwork.workbench.documents.Closing;
import dev.footwork.workbench.documents.FileDrop;
import dev.footwork.workbench.driving.DrivingKeys;
import dev.footwork.workbench.driving.GamepadLink;
import dev.footwork.workbench.model.play.BlindTrial;
import dev.footwork.workbench.model.play.ObjectSwitches;
import dev.footwork.workbench.model.reach.ReachTool;
import dev.footwork.workbench.model.session.Autosave;
import dev.footwork.workbench.model.view.LevelTools;
import dev.footwork.workbench.panes.DragFinisher;
import dev.footwork.workbench.panes.Panes;
import dev.footwork.workbench.style.Skin;
import dev.footwork.workbench.style.Views;
import dev.footwork.workbench.viewport.PointerLook;
import dev.footwork.workbench.viewport.ViewArea;
import dev.footwork.workbench.viewport.scenery.LevelMeshes;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.controlsfx.control.StatusBar;
import org.jspecify.annotations.Nullable;

/** Hands each area its models, lays the areas out, and runs the one timer that ticks the motors and draws them. */
final class MainWindow {
    /** A pulse waits for the frame before it to be drawn, so by this one the views have drawn two frames. */
    private static final int PULSES_FOR_THE_VIEWS = 3;

    private final Models models;
    private final Parent root;
    private final Skin skin;
    private final Modal modal;
    private final FileWiring files;
    private final MenuWiring menus;
    private final ShelfWiring shelf;
    private final DrivingKeys keys;
    private final Optional<Autosave> autosave;
    private final ReachTool reach;
    private final ViewArea views;
    private final TrialPanels trial;
    private final TakePicker takes;
    private final TransportBar transport;
    private final PointerLook pointer;
    private final GamepadLink gamepads;
    private final Panes panes;
    private @Nullable InstrumentWiring instruments;

    @FXML
    private BorderPane frame;

    @FXML
    private VBox stageArea;

    @FXML
    private HBox headers;

    @FXML
    private StackPane picture;

    @FXML
    private HBox banner;

    @FXML
    private Label problem;

    @FXML
    private HBox overlayKey;

    @FXML
    private Label outdated;

    @FXML
    private StatusBar status;

    @FXML
    private Label warnings;

    @FXML
    private Label hints;

    @FXML
    private Region shield;

    /** Without an autosave, only what the user saves is kept after the window closes. */
    MainWindow(Models models, ObservableValue<LevelMeshes> meshes, FilePicker picker, Optional<Autosave> autosave) {
        this.autosave = autosave;
        this.models = models;
        root = Views.load(this);
        modal = new Modal(frame, models.notices());
        ((StackPane) root).getChildren().add(modal);
        files = new FileWiring(models, picker, modal);
        keys = new DrivingKeys(models.preferences(), models.pilot());
        takes = new TakePicker(models.player(), models.review(), files.documents);
        transport = new TransportBar(models.player(), models.pilot(), models.review(), takes);
        skin = Skin.following(models.preferences().lightThemeProperty());
        menus = new MenuWiring(models, files, modal, skin, keys);
        shelf = new ShelfWiring(models, files, modal);
        reach = ViewWiring.reach(models);
        views = ViewWiring.area(models, meshes, reach, skin);
        trial = new TrialPanels(models.trial(), models.presets());
        gamepads = new GamepadLink(models.pilot(), models.notices());
        pointer = new PointerLook(views, shield, models.player(), models.pilot(), models.tools());
        panes = new Panes(models.preferences().sharesProperty());
        layOut();
        bindNotices();
    }

    private void layOut() {
        ObjectSwitches switches = new ObjectSwitches(models.levels(), models.history());
        Parent levelBar = new LevelBar(models.levels(), models.tools(), switches, models.notices()).root;
        frame.setTop(menus.top.root);
        frame.setCenter(panes.root());
        panes.fill(Panes.Part.VIEWS, stageArea);
        Stream.of(Side.values()).map(shelf::header).forEach(headers.getChildren()::add);
        picture.getChildren().addAll(0, List.of(views, trial.root));
        Parent toolBars = new VBox(
                new BlockBar(models.tools(), models.notices(), files.documents::saveLevel).root,
                new ReachBar(models.tools(), reach).root);
        stageArea.getChildren().addAll(0, List.of(levelBar, toolBars));
        stageArea.getChildren().addAll(shelf.strip(), transport.root);
        outdated.visibleProperty().bind(models.player().outdatedProperty());
        overlayKey.visibleProperty().bind(models.display().overlay().and(headers.visibleProperty()));
        List<Node> telltales =
                List.of(frame.getTop(), levelBar, toolBars, headers, shelf.strip(), transport.root, status);
        models.trial().stageProperty().map(BlindTrial.Stage.PLAYING::equals).subscribe(blind -> {
            telltales.forEach(node -> Views.show(node, !blind));
            panes.showOnlyTheViews(blind);
        });
    }

    /**
     * Takes the place of the {@link Curtain} in its window. The views play first, and the rest follows.
     *
     * @param whole runs a frame after the last pane has been filled, and again whenever the user asks to close
     */
    void show(Stage stage, Runnable whole) {
        Scene scene = stage.getScene();
        scene.setRoot(root);
        skin.dress(scene);
        Pulses.after(PULSES_FOR_THE_VIEWS, () -> fillIn(whole));
        keys.install(scene, modal);
        modal.visibleProperty().subscribe(() -> {
            pointer.release();
            models.trial().close();
        });
        trial.install(scene);
        panes.install(scene, models.trial()::isPlaying);
        new FileDrop(files.documents).install(scene, views);
        scene.setOnKeyPressed(this::handleKey);
        stage.focusedProperty().addListener((property, old, focused) -> {
            models.pilot().releaseAll();
            pointer.release();
        });
        Closing closing = new Closing(files.presets, autosave, models.links(), models.errands());
        askBeforeClosing(stage, closing, whole);
        DragFinisher.watch(scene);
        FrameClock clock = new FrameClock(this::runFrame);
        stage.addEventFilter(InputEvent.ANY, event -> clock.wake());
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            clock.stop();
            gamepads.disconnect();
            closing.finish();
        });
        new WindowFrame(stage, models.presets(), models.preferences()).follow();
        root.requestFocus();
        gamepads.connect(models.threads());
        clock.wake();
    }

    private void askBeforeClosing(Stage stage, Closing closing, Runnable whole) {
        stage.setOnCloseRequest(event -> {
            event.consume();
            // Closing needs the workers, even if the panes are not all there yet.
            whole.run();
            if (!modal.isVisible()) {
                Views.finishTyping(stage.getScene());
                closing.request(stage::hide);
            }
        });
    }

    private void fillIn(Runnable whole) {
        instruments = new InstrumentWiring(models, files, skin, panes);
        menus.fill(instruments.settings, takes::rename, shelf.menuItems(), panes.menuItems());
        Pulses.inTurn(
                Stream.concat(instruments.steps().stream(), Stream.of(whole)).toList());
    }

    @FXML
    void showWarning() {
        if (instruments != null) {
            instruments.settings.revealWarning();
        }
    }

    @FXML
    void dismissProblem() {
        models.notices().dismissProblem();
    }

    private void handleKey(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            pointer.release();
            models.tools().toolProperty().set(LevelTools.Tool.NONE);
            models.levels().cancel();
            models.trial().close();
            dismissProblem();
            root.requestFocus();
        } else if (event.getCode() == KeyCode.Y && event.isShortcutDown()) {
            models.history().redo();
        }
    }

    private void bindNotices() {
        problem.textProperty().bind(models.notices().problemProperty());
        banner.visibleProperty().bind(models.notices().problemProperty().isNotEmpty());
        // The banner lies in the views, so a problem brings them back.
        banner.visibleProperty().subscribe(shown -> {
            if (shown) {
                panes.uncover(Panes.Part.VIEWS);
            }
        });
        status.getLeftItems().add(new ErrandBar(models.errands()));
        status.textProperty().bind(models.notices().newsProperty());
        models.measurements().resultsProperty().subscribe(results -> {
            long count = results.stream()
                    .mapToLong(result -> result.warnings().size())
                    .sum();
            warnings.setText(count == 1 ? "1 warning" : count + " warnings");
            Views.show(warnings, count > 0);
        });
        hints.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> keys.hint() + "      P  pause      F1  all keys      "
                                + (pointer.capturedProperty().get() ? "Esc  frees the mouse" : "Click a view to look"),
                        pointer.capturedProperty(),
                        models.preferences().keysProperty(),
                        models.presets().settingsProperty()));
    }

    /** The motors tick at their own rates inside each frame, and the picture is interpolated between ticks. */
    private boolean runFrame(double seconds) {
        Scene scene = root.getScene();
        gamepads.poll(scene.getWindow().isFocused() && !modal.isVisible() && !Views.isTyping(scene));
        models.levels().advance(seconds);
        models.links().advance(seconds);
        models.reloads().advance(seconds);
        models.measurements().advance(seconds);
        reach.advance(seconds);
        autosave.ifPresent(saver -> saver.advance(seconds));
        models.pilot().advance(seconds);
        boolean moved = panes.shows(Panes.Part.VIEWS) && views.draw(seconds);
        if (instruments != null) {
            instruments.draw(seconds);
        }
        transport.draw();
        return moved || models.player().transport().isRunning();
    }
}
