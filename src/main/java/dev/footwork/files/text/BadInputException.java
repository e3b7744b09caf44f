package dev.footwork.files.text;

import java.util.Objects;

/** Input that cannot be used. The message names the place, the cause and the mend, and is fit to show a user. */
public final class BadInputException extends Exception {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
