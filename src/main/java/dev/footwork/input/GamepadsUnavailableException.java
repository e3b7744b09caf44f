package dev.footwork.input;

/** SDL could not be loaded or started. The message says why. */
public final class GamepadsUnavailableException extends Exception {
    private static final long serialVersionUID = 1;

    GamepadsUnavailableException(String message) {
        super(message);
    }
}
