package dev.footwork.motor.settings;

import java.util.Objects;

/** A value that a setting cannot take. The message gives the cause and the mend, and is fit to show a user. */
public final class InvalidSettingException extends Exception {
    private static final long serialVersionUID = 1;

    public InvalidSettingException(String message) {
        super(message);
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
