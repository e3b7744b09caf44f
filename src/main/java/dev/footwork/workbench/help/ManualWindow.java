package dev.footwork.workbench.help;

import dev.footwork.workbench.style.Skin;
import java.util.ArrayDeque;
import java.util.Deque;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Shows the manual in a window of its own, so that it can be read beside the work. */
public final class ManualWindow {
    /** In pixels. */
    private static final double WIDTH = 860;

    private static final double LEAST_WIDTH = 800;
    private static final double SHARE_OF_OWNERS_HEIGHT = 0.85;

    /** A page that was left by a link, and how far down it was scrolled, from 0 to 1. */
    private record Visit(ManualPage page, double scrolled) {}

    private final Stage stage = new Stage();
    private final ScrollPane scroll = new ScrollPane();
    private final Button back = new Button("Back");
    private final Deque<Visit> visits = new ArrayDeque<>();
    private ManualPage shown = ManualPage.FRONT;

    public ManualWindow(Window owner, Skin skin) {
        scroll.setFitToWidth(true);
        Scene scene = new Scene(new BorderPane(scroll, bar(), null, null, null));
        skin.dress(scene);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                stage.hide();
            }
        });
        stage.initOwner(owner);
        stage.setTitle("Footwork manual");
        stage.setMinWidth(LEAST_WIDTH);
        stage.setScene(scene);
    }

    public void show() {
        if (!stage.isShowing()) {
            place();
            stage.show();
            // Some X11 window managers lose a size that is set before the window shows.
            place();
        }
        stage.requestFocus();
        if (scroll.getContent() == null) {
            display(shown);
        }
    }

    private void place() {
        Window owner = stage.getOwner();
        double height = SHARE_OF_OWNERS_HEIGHT * owner.getHeight();
        stage.setWidth(WIDTH);
        stage.setHeight(height);
        stage.setX(owner.getX() + (owner.getWidth() - WIDTH) / 2);
        stage.setY(owner.getY() + (owner.getHeight() - height) / 2);
    }

    private HBox bar() {
        back.setOnAction(event -> goBack());
        HBox bar = new HBox(
                back,
                button("Contents", "README.md#manual"),
                button("Tutorial", "docs/tutorial.md"),
                button("The window", "docs/window.md"),
                button("Settings", "docs/settings.md"));
        bar.getStyleClass().add("area-header");
        return bar;
    }

    private Button button(String text, String link) {
        Button button = new Button(text);
        button.getStyleClass().add("quiet");
        button.setOnAction(event -> ManualPage.FRONT.follow(link).ifPresent(this::open));
        return button;
    }

    private void open(ManualPage page) {
        visits.push(new Visit(shown, scroll.getVvalue()));
        display(page);
    }

    private void goBack() {
        Visit visit = visits.pop();
        display(visit.page());
        scroll.setVvalue(visit.scrolled());
    }

    private void display(ManualPage page) {
        shown = page;
        back.setDisable(visits.isEmpty());
        PageView view = new PageView(page, this::open);
        scroll.setContent(view.root);
        scroll.requestFocus();
        // A heading has no place until the page is laid out.
        scroll.applyCss();
        scroll.layout();
        double hidden = view.root.getHeight() - scroll.getViewportBounds().getHeight();
        scroll.setVvalue(view.start()
                .map(heading -> Math.min(1, heading.getLayoutY() / Math.max(1, hidden)))
                .orElse(0.0));
    }
}
