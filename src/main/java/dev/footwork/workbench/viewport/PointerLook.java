package dev.footwork.workbench.viewport;

import dev.footwork.workbench.model.play.Pilot;
import dev.footwork.workbench.model.play.Player;
import dev.footwork.workbench.model.view.LevelTools;
import java.util.Comparator;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.collections.ListChangeListener;
import javafx.collections.WeakListChangeListener;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Cursor;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.robot.Robot;
import javafx.stage.Screen;
import javafx.stage.Window;

/**
 * The mouse over the views. A click uses the tool in hand, or else captures it and takes over. A drag orbits,
 * and the wheel zooms.
 *
 * <p>JavaFX has no pointer lock, so a captured pointer is hidden, and put back in the middle when it nears the window's
 * edge. That is done no sooner, because macOS freezes the pointer for a moment each time.
 */
public final class PointerLook {
    /** The edge is this share of the window's width or height, which leaves room for one quick move. */
    private static final double EDGE_SHARE = 0.12;

    /** Moves from before the pointer was put back can still arrive. At most this many are taken to be such moves. */
    private static final int MAX_STALE_MOVES = 4;

    private static final double ZOOM_PER_PIXEL = 0.003;

    private final Region shield;
    private final Pilot pilot;
    private final LevelTools tools;
    private final Robot robot = new Robot();
    private final ReadOnlyBooleanWrapper captured = new ReadOnlyBooleanWrapper();
    private Point2D last = Point2D.ZERO;
    private Point2D home = Point2D.ZERO;
    private int staleMovesLeft;
    private final ListChangeListener<Window> menuWatcher = this::noticeClosedMenu;
    private boolean menuJustClosed;
    private boolean pressClosedMenu;

    /** The {@code shield} covers the whole window while the mouse is captured, so a stray click changes nothing. */
    public PointerLook(ViewArea views, Region shield, Player player, Pilot pilot, LevelTools tools) {
        this.shield = shield;
        this.pilot = pilot;
        this.tools = tools;
        shield.setCursor(Cursor.NONE);
        shield.visibleProperty().bind(captured);
        shield.setOnMouseMoved(this::look);
        shield.setOnMouseDragged(this::look);
        shield.setOnMouseExited(event -> {
            if (captured.get()) {
                recentre();
            }
        });
        views.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> {
            last = onScreen(event);
            pressClosedMenu = menuJustClosed;
        });
        views.viewports().forEach(this::watch);
        Window.getWindows().addListener(new WeakListChangeListener<>(menuWatcher));
        player.modeProperty().addListener((property, old, mode) -> {
            if (mode == Player.Mode.REVIEW) {
                release();
            }
        });
    }

    private void watch(Viewport view) {
        view.cursorProperty()
                .bind(tools.toolProperty().map(tool -> tools.isInUse() ? Cursor.CROSSHAIR : Cursor.DEFAULT));
        view.setOnMouseMoved(event -> {
            if (tools.isInUse()) {
                view.spotAt(event.getX(), event.getY()).ifPresent(tools::hover);
            }
        });
        view.setOnMouseDragged(this::drag);
        view.setOnMouseClicked(event -> {
            view.requestFocus();
            if (event.getButton() != MouseButton.PRIMARY || !event.isStillSincePress() || pressClosedMenu) {
                return;
            }
            if (tools.isInUse()) {
                view.spotAt(event.getX(), event.getY()).ifPresent(tools::click);
            } else {
                capture();
            }
        });
        view.setOnScroll(event -> pilot.zoomBy(Math.exp(-ZOOM_PER_PIXEL * event.getDeltaY())));
    }

    public ReadOnlyBooleanProperty capturedProperty() {
        return captured.getReadOnlyProperty();
    }

    public void release() {
        captured.set(false);
    }

    /** The press that closes a menu also reaches the view, where it must not count as a click. */
    private void noticeClosedMenu(ListChangeListener.Change<? extends Window> change) {
        while (change.next()) {
            if (change.getRemoved().stream().anyMatch(ContextMenu.class::isInstance)) {
                menuJustClosed = true;
                Platform.runLater(() -> menuJustClosed = false);
            }
        }
    }

    private void capture() {
        pilot.grab();
        captured.set(true);
        staleMovesLeft = 0;
        if (isNearEdge(last)) {
            recentre();
        }
    }

    private void drag(MouseEvent event) {
        if (!event.isStillSincePress()) {
            pilot.drag(event.getScreenX() - last.getX(), event.getScreenY() - last.getY());
            last = onScreen(event);
        }
    }

    private void look(MouseEvent event) {
        Point2D now = onScreen(event);
        if (staleMovesLeft > 0 && (now.distance(home) <= now.distance(last) || --staleMovesLeft == 0)) {
            last = staleMovesLeft > 0 ? home : last;
            staleMovesLeft = 0;
        }
        pilot.moveMouse(now.getX() - last.getX(), now.getY() - last.getY());
        last = now;
        if (staleMovesLeft == 0 && isNearEdge(now)) {
            recentre();
        }
    }

    private boolean isNearEdge(Point2D point) {
        Bounds room = room();
        return Math.abs(point.getX() - room.getCenterX()) > (0.5 - EDGE_SHARE) * room.getWidth()
                || Math.abs(point.getY() - room.getCenterY()) > (0.5 - EDGE_SHARE) * room.getHeight();
    }

    /** The largest part of the window that is on one screen, since a screen's edge stops the pointer too. */
    private Bounds room() {
        Bounds window = shield.localToScreen(shield.getLayoutBounds());
        return Screen.getScreens().stream()
                .map(screen -> overlap(window, screen.getVisualBounds()))
                .filter(part -> !part.isEmpty())
                .max(Comparator.comparingDouble(part -> part.getWidth() * part.getHeight()))
                .orElse(window);
    }

    private static Bounds overlap(Bounds window, Rectangle2D screen) {
        double left = Math.max(window.getMinX(), screen.getMinX());
        double top = Math.max(window.getMinY(), screen.getMinY());
        return new BoundingBox(
                left,
                top,
                Math.min(window.getMaxX(), screen.getMaxX()) - left,
                Math.min(window.getMaxY(), screen.getMaxY()) - top);
    }

    private void recentre() {
        Bounds room = room();
        home = new Point2D(Math.floor(room.getCenterX()), Math.floor(room.getCenterY()));
        staleMovesLeft = MAX_STALE_MOVES;
        robot.mouseMove(home);
    }

    private static Point2D onScreen(MouseEvent event) {
        return new Point2D(event.getScreenX(), event.getScreenY());
    }
}
