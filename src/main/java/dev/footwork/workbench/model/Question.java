package dev.footwork.workbench.model;

import java.util.List;

/** Something that the user must decide. The first answer is the default, and Esc chooses the last. */
public record Question(String title, String text, List<Answer> answers) {
    /** A button, and what it does. */
    public record Answer(String label, Runnable action) {
        public static final Answer CANCEL = new Answer("Cancel", () -> {});
        public static final Answer CLOSE = new Answer("Close", () -> {});
    }
}
