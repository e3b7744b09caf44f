package dev.footwork.workbench.model.play;

import dev.footwork.camera.Aim;
import dev.footwork.camera.CameraKind;
import dev.footwork.camera.Look;
import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Vectors;
import dev.footwork.input.DrivingKey;
import dev.footwork.input.Hands;
import dev.footwork.input.Keyboard;
import dev.footwork.level.Spawn;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.CameraSettings;
import dev.footwork.motor.settings.groups.TurnSettings;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Controls;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Trace;
import dev.footwork.replay.TraceMemory;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.joml.Vector3d;

/** Sends the user's input to the player and the camera. Driving takes over from whatever was being reviewed. */
public final class Pilot {
    private static final Range ORBIT_PITCH = new Range(-89, 89);

    /** Free orbit turns this many times faster than a player's look, so that one drag goes right round. */
    private static final double DRAG_GAIN = 2.5;

    /** A take that ends nearer than this to its start, in metres, has no direction of travel. */
    private static final double LEAST_JOURNEY = 0.5;

    private final Player player;
    private final MoveButtons buttons;

    private final Keyboard keyboard = new Keyboard();
    private final Look look = new Look();
    private final ObjectProperty<CameraKind> camera = new SimpleObjectProperty<>(CameraKind.PRESET);
    private final BooleanProperty locked = new SimpleBooleanProperty();
    private Hands gamepad = Hands.IDLE;
    private boolean wasDriving;
    private double zoom = 1;

    public Pilot(Player player, MoveButtons buttons) {
        this.player = player;
        this.buttons = buttons;

        camera.addListener((property, old, kind) -> {
            if (kind == CameraKind.SIDE && player.isLive()) {
                look.jumpTo(player.leaderNow().angle(Channel.FACING) + 90, look.pitch());
            }
        });
    }

    public MoveButtons buttons() {
        return buttons;
    }

    public ObjectProperty<CameraKind> cameraProperty() {
        return camera;
    }

    /** While locked, the camera follows the figure at a fixed angle, whatever the mouse, the stick or the take says. */
    public BooleanProperty lockedProperty() {
        return locked;
    }

    public void nextCamera() {
        CameraKind[] kinds = CameraKind.values();
        camera.set(kinds[(camera.get().ordinal() + 1) % kinds.length]);
    }

    public Aim aim() {
        return new Aim(camera.get(), look.yaw(), look.pitch(), zoom);
    }

    /** Each key is recorded as it comes, so that a tap between two frames still counts. */
    public void press(DrivingKey key) {
        keyboard.press(key);
        send();
    }

    public void release(DrivingKey key) {
        keyboard.release(key);
        send();
    }

    public void releaseAll() {
        keyboard.releaseAll();
        send();
    }

    public void setGamepad(Hands hands) {
        gamepad = hands;
        send();
    }

    /** Movement of the captured mouse, in pixels. */
    public void moveMouse(double right, double down) {
        if (!locked.get()) {
            look.moveMouse(right, down, leaderSettings());
        }
    }

    /** A drag in a view, in pixels. A take's look cannot be changed, so in Review this leaves it for a free orbit. */
    public void drag(double right, double down) {
        if (!player.isLive() && !locked.get()) {
            camera.set(CameraKind.ORBIT);
        }
        moveMouse(DRAG_GAIN * right, DRAG_GAIN * down);
    }

    /** A player's camera has the preset's distance, so zooming leaves it for a free orbit. */
    public void zoomBy(double factor) {
        if (locked.get()) {
            return;
        }
        if (camera.get().isPlayers()) {
            camera.set(CameraKind.ORBIT);
        }
        zoom = Aim.ZOOM.clamp(zoom * factor);
    }

    /** Goes to Play. A paused take is continued from the cursor, and a running take gives way to a new one. */
    public void grab() {
        if (!player.transport().isRunning()) {
            playFromHere();
        } else if (!player.isLive()) {
            takeOver();
        }
    }

    /**
     * Goes to Play at the cursor, with whatever keys are held now. They count even if it has to wait for a rerun. A
     * take that has no room to grow gives way to a new one.
     */
    public void playFromHere() {
        Hands held = hands();
        double growth = Recording.PEAK_WHILE_GROWING * TraceMemory.rowsPerSecond(player.settings());
        if (player.isLive() || player.whyNoRoomFor(growth).isEmpty()) {
            player.playFromHere(() -> drive(held));
        } else {
            takeOver();
            drive(held);
        }
    }

    public void restore(Aim aim, boolean lock) {
        camera.set(aim.kind());
        look.jumpTo(aim.yaw(), aim.pitch());
        zoom = aim.zoom();
        locked.set(lock);
    }

    /** Starts a new take where the leader is, with no jump in the picture. */
    public void takeOver() {
        look.jumpTo(look.yaw() - player.takeOver(), look.pitch());
    }

    public void restart() {
        player.restart();
        if (player.isLive()) {
            lookAhead();
        }
    }

    /** Starts a new take at a place of the user's choice. */
    public void goTo(Spawn spawn) {
        player.startLive(spawn);
        lookAhead();
    }

    private void lookAhead() {
        look.jumpTo(camera.get() == CameraKind.SIDE ? 90 : 0, look.pitch());
    }

    /** Plays one frame. */
    public void advance(double frameSeconds) {
        if (player.needsNewTake()) {
            takeOver();
        }
        Settings settings = leaderSettings();
        if (!locked.get()) {
            look.holdStick(hands().look(), Math.min(frameSeconds, Transport.LONGEST_FRAME), settings);
        }
        Range pitchLimits = new Range(settings.get(CameraSettings.MIN_PITCH), settings.get(CameraSettings.MAX_PITCH));
        look.advance(frameSeconds, camera.get().isPlayers() ? pitchLimits : ORBIT_PITCH, settings);
        send();
        double turned = player.leaderNow().get(Channel.TURNED_BY_PLATFORMS);
        player.advance(frameSeconds);
        if (locked.get()) {
            return;
        }
        if (!player.isLive()) {
            followTake();
        } else if (camera.get().isFirstPerson(settings)
                || settings.get(TurnSettings.MODEL) == TurnSettings.Model.LOOK) {
            // When the body faces where the camera looks, a turntable must turn the look too. The take records this as
            // it records the mouse.
            look.turnBy(player.leaderNow().get(Channel.TURNED_BY_PLATFORMS) - turned);
        }
    }

    private void send() {
        Hands hands = hands();
        boolean driving = !hands.move().isAtRest() || hands.held().stream().anyMatch(buttons::drives);
        if (driving && !wasDriving) {
            grab();
        }
        wasDriving = driving;
        hands.held().forEach(buttons::explainIfOff);
        drive(hands);
    }

    private void drive(Hands hands) {
        player.drive(new Controls(hands.move(), look.yaw(), look.pitch(), hands.held()));
    }

    private void followTake() {
        if (camera.get().isPlayers()) {
            Moment now = player.leaderNow();
            look.jumpTo(now.angle(Channel.LOOK_YAW), now.get(Channel.LOOK_PITCH));
        } else if (camera.get() == CameraKind.SIDE) {
            look.jumpTo(journeyYaw(player.leadersTrace()) + 90, look.pitch());
        }
    }

    /** The direction from a trace's start to its end. Seen across it, the run goes from left to right. */
    private static double journeyYaw(Trace trace) {
        Moment start = trace.at(0);
        Vector3d journey = Vectors.flatten(trace.at(trace.duration()).feet().sub(start.feet()), start.up());
        return journey.length() < LEAST_JOURNEY
                ? 0
                : Angles.atan2(journey.dot(start.direction(90)), journey.dot(start.direction(0)));
    }

    private Hands hands() {
        return keyboard.hands().and(gamepad);
    }

    private Settings leaderSettings() {
        return player.settings().get(player.leader());
    }
}
