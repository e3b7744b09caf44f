package dev.footwork.workbench.help;

/** What the program is, and the versions that a bug report needs. */
public final class About {
    private About() {}

    public static String text() {
        return ("Footwork %s is a workbench for tuning how a 3D character moves.\n\n"
                        + "It is running on Java %s and JavaFX %s, on %s (%s).")
                .formatted(
                        Bundle.text("/dev/footwork/cli/version.txt").strip(),
                        System.getProperty("java.version"),
                        System.getProperty("javafx.version"),
                        System.getProperty("os.name"),
                        System.getProperty("os.arch"));
    }
}
