package dev.footwork.workbench.lab;

import dev.footwork.lab.Metric;
import dev.footwork.lab.MetricGroup;
import dev.footwork.lab.solve.Sweep;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.replay.Side;
import dev.footwork.report.chart.SweepResult;
import dev.footwork.workbench.model.History;
import dev.footwork.workbench.model.jobs.Errand;
import dev.footwork.workbench.model.measure.Sweeping;
import dev.footwork.workbench.model.presets.PresetEditor;
import dev.footwork.workbench.style.Skin;
import dev.footwork.workbench.style.Views;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.controlsfx.control.SegmentedButton;

/** A window for sweeps, which can stay open beside the main one while its points are tried. */
public final class SweepWindow {
    private static final double WIDTH = 760;
    private static final double HEIGHT = 620;
    private static final double LEAST_HEIGHT = 460;

    private final PresetEditor presets;
    private final Sweeping sweeping;
    private final Consumer<SweepResult> exporter;
    private final Stage stage = new Stage();
    private final AxisFields across = new AxisFields(false, this::run);
    private final AxisFields up = new AxisFields(true, this::run);
    private Metric metric = Metric.APEX;
    private Side side = Side.B;

    @FXML
    private GridPane form;

    @FXML
    private MenuButton metricChooser;

    @FXML
    private SegmentedButton sides;

    @FXML
    private StackPane plotPlace;

    @FXML
    private Label readout;

    @FXML
    private Label remark;

    @FXML
    private ProgressBar progress;

    @FXML
    private Button cancel;

    @FXML
    private Button export;

    public SweepWindow(
            Sweeping sweeping,
            PresetEditor presets,
            History history,
            Window owner,
            Skin skin,
            Consumer<SweepResult> exporter) {
        this.presets = presets;
        this.exporter = exporter;
        this.sweeping = sweeping;
        Scene scene = new Scene(Views.load(this), WIDTH, HEIGHT);
        skin.dress(scene);
        fillForm();
        plotPlace.getChildren().add(new SweepPlot(presets, sweeping, skin.palette(), readout::setText));
        bindStatus();
        scene.getAccelerators().put(KeyCombination.valueOf("Shortcut+Z"), history::undo);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::closeOnEscape);
        stage.setScene(scene);
        stage.initOwner(owner);
        stage.setTitle("Sweep");
        stage.setMinWidth(WIDTH);
        stage.setMinHeight(LEAST_HEIGHT);
        stage.setOnHidden(event -> sweeping.cancel());
    }

    public void show() {
        if (!stage.isShowing()) {
            stage.show();
            ((ToggleButton) sides.lookup("#sweep-" + side)).fire();
        }
        stage.toFront();
    }

    @FXML
    void run() {
        try {
            List<Sweep.Axis> axes = Stream.of(across.axis(), up.axis())
                    .flatMap(Optional::stream)
                    .toList();
            remark.setText(String.join(" ", sweeping.start(side, metric, axes).absentMetrics()));
        } catch (InvalidSettingException e) {
            remark.setText(e.getMessage());
        }
    }

    @FXML
    void cancel() {
        sweeping.cancel();
    }

    @FXML
    void export() {
        sweeping.resultProperty().get().ifPresent(exporter);
    }

    /** An accelerator would not do, because a menu button that has the focus swallows Esc even while it is closed. */
    private void closeOnEscape(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            stage.hide();
        }
    }

    private void fillForm() {
        sweeping.metricsProperty().subscribe(this::offer);
        metricChooser.setText(metric.label());
        for (Side each : Side.values()) {
            ToggleButton button = Views.tint(new ToggleButton(each.name()), each);
            button.setId("sweep-" + each);
            Views.addSegment(sides, button, () -> choose(each));
        }
        form.addRow(1, across.nodes());
        form.addRow(2, up.nodes());
    }

    private void offer(List<Metric> metrics) {
        metricChooser.getItems().clear();
        for (MetricGroup group : MetricGroup.values()) {
            Menu menu = new Menu(group.title());
            group.metrics().stream()
                    .filter(metrics::contains)
                    .forEach(choice -> menu.getItems().add(Views.item(choice.label(), () -> choose(choice))));
            if (!menu.getItems().isEmpty()) {
                metricChooser.getItems().add(menu);
            }
        }
    }

    private void bindStatus() {
        sweeping.errandProperty().subscribe(errand -> {
            Stream.of(progress, cancel).forEach(node -> Views.show(node, errand.isPresent()));
            Views.showProgress(progress, errand.map(Errand::shareProperty));
        });
        export.disableProperty().bind(sweeping.resultProperty().map(Optional::isEmpty));
        presets.settingsProperty()
                .subscribe(() -> remark.setText(
                        sweeping.isStale() ? "Other settings have changed since this sweep. Run it again." : ""));
    }

    private void choose(Metric chosen) {
        metric = chosen;
        metricChooser.setText(chosen.label());
        run();
    }

    private void choose(Side chosen) {
        side = chosen;
        boolean crouches = presets.settings().get(side).get(JumpSettings.MODEL) == JumpSettings.Model.CROUCH;
        across.offer(sweeping.choices(side), crouches ? LegSettings.STIFFNESS : JumpSettings.HEIGHT);
        up.offer(sweeping.choices(side), crouches ? JumpSettings.PUSH_OFF_DAMPING : GravitySettings.ACCELERATION);
        run();
    }
}
