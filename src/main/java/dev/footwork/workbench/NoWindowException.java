package dev.footwork.workbench;

/** The window cannot open on this system. The message says what is missing. */
public final class NoWindowException extends Exception {
    private static final long serialVersionUID = 1;

    NoWindowException(String message) {
        super(message);
    }
}
