package dev.footwork.workbench.settings;

import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.effect.Effects;
import dev.footwork.workbench.model.presets.MoveSettings;
import dev.footwork.workbench.model.spring.LegsPreview;
import dev.footwork.workbench.model.view.SettingsPanelModel;
import dev.footwork.workbench.style.Views;
import dev.footwork.workspace.EditScope;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;

/** Every setting that applies, for A, B or both. */
public final class SettingsPanel {
    private static final int SECTIONS_A_STEP = 4;

    private final SettingsPanelModel model;
    private final LegsPreview legs;
    private final Notices notices;
    private final List<Section> sections = new ArrayList<>();
    private final Pane root;
    private final TargetRow target;
    private Runnable uncover = () -> {};

    @FXML
    private VBox panel;

    @FXML
    private SegmentedButton scopes;

    @FXML
    private TextField search;

    @FXML
    private Button clear;

    @FXML
    private CheckBox onlyDiffering;

    @FXML
    private ScrollPane scroll;

    @FXML
    private VBox groups;

    @FXML
    private Label nothingFound;

    public SettingsPanel(SettingsPanelModel model, LegsPreview legs, Effects effects, Notices notices) {
        this.model = model;
        this.legs = legs;
        this.notices = notices;
        root = Views.load(this, Pane.class);
        Views.repaintInParts(scroll);
        target = new TargetRow(model);
        groups.getChildren().add(0, target);
        panel.getChildren().add(new Footnote(model, effects));
        model.searchProperty().bind(search.textProperty());
        model.onlyDifferingProperty().bind(onlyDiffering.selectedProperty());
        clear.visibleProperty().bind(search.textProperty().isNotEmpty());
        search.setOnAction(event -> root.requestFocus());
        Stream.of(EditScope.values()).forEach(this::addScope);
        model.onChange(this::refresh);
        refresh();
    }

    public Pane root() {
        return root;
    }

    /** The panel starts empty, and each of these steps adds a few sections to it. */
    public List<Runnable> steps() {
        List<SettingGroup> heads = Catalogue.GROUPS.stream()
                .filter(group ->
                        headsTheMoves(group) || group.settings().stream().noneMatch(MoveSettings::isSwitch))
                .toList();
        List<Runnable> steps = new ArrayList<>();
        for (int first = 0; first < heads.size(); first += SECTIONS_A_STEP) {
            List<SettingGroup> few = heads.subList(first, Math.min(heads.size(), first + SECTIONS_A_STEP));
            steps.add(() -> few.forEach(group -> add(sectionOf(group))));
        }
        return steps;
    }

    /** Sets what brings the panel on to the screen when its search is called for. */
    public void onSearch(Runnable action) {
        uncover = action;
    }

    public void focusSearch() {
        uncover.run();
        search.requestFocus();
        search.selectAll();
    }

    /** Searches the panel, whether or not A and B differ in what it finds. */
    public void reveal(String words) {
        onlyDiffering.setSelected(false);
        search.setText(words);
        focusSearch();
    }

    /** Brings the setting that the first warning blames into sight, and turns to the other side if need be. */
    public void revealWarning() {
        if (model.allWarnings().isEmpty()) {
            model.scopeProperty().set(model.scopeProperty().get() == EditScope.A ? EditScope.B : EditScope.A);
        }
        Catalogue.ALL.stream()
                .filter(setting -> !model.warnings(setting).isEmpty())
                .findFirst()
                .ifPresent(setting -> reveal(setting.key()));
    }

    @FXML
    void clearSearch() {
        search.clear();
        root.requestFocus();
    }

    /** The moves' groups share one section, which stands where the first of them would. */
    private static boolean headsTheMoves(SettingGroup group) {
        return group.settings().contains(MoveSwitch.ALL.get(0).setting());
    }

    private Section sectionOf(SettingGroup group) {
        if (headsTheMoves(group)) {
            return new MovesSection(model, notices);
        }
        Section section = new GroupSection(group, model, notices);
        if (group.settings().contains(LegSettings.STIFFNESS)) {
            section.node.getChildren().add(new LegsCard(legs));
        }
        return section;
    }

    private void add(Section section) {
        sections.add(section);
        groups.getChildren().add(section.node);
        section.refresh();
    }

    private void addScope(EditScope scope) {
        Side side = scope.sides().size() == 1 ? scope.sides().get(0) : null;
        ToggleButton button = Views.tint(new ToggleButton(side == null ? "Both" : side.name()), side);
        button.setId("edit-" + scope.name().toLowerCase(Locale.ROOT));
        Views.addSegment(scopes, button, () -> model.scopeProperty().set(scope));
        model.scopeProperty().subscribe(chosen -> button.setSelected(chosen == scope));
    }

    private void refresh() {
        target.refresh();
        sections.forEach(Section::refresh);
        Views.show(
                nothingFound, !sections.isEmpty() && sections.stream().noneMatch(section -> section.node.isVisible()));
    }
}
