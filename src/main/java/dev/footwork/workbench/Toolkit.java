package dev.footwork.workbench;

import dev.footwork.workbench.style.Theme;
import java.util.Locale;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Logger;
import javafx.application.Platform;

/** Starts JavaFX, or says what it lacks. */
final class Toolkit {
    /** Held here because the logging system would otherwise forget the logger, and its filter with it. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private static final boolean LINUX = System.getProperty("os.name", "").startsWith("Linux");

    private static final FutureTask<Boolean> LAUNCH = new FutureTask<>(Toolkit::launch, true);
    private static final AtomicBoolean BEGUN = new AtomicBoolean();

    private Toolkit() {}

    /** Begins the start on a thread of its own, unless it has begun. */
    static void begin() {
        if (!BEGUN.getAndSet(true)) {
            new Thread(LAUNCH, "footwork-start").start();
        }
    }

    /** Returns once JavaFX is running. */
    static void start() throws NoWindowException {
        begin();
        try {
            LAUNCH.get();
        } catch (ExecutionException | InterruptedException e) {
            throw new NoWindowException(explain(e));
        }
    }

    private static void launch() {
        if (LINUX) {
            // JavaFX refuses 3D on drivers that it does not know, such as those of virtual machines. They work.
            System.getProperties().putIfAbsent("prism.forceGPU", "true");
        }
        System.getProperties().putIfAbsent("prism.lcdtext", "false");
        // By default JavaFX repaints at most six regions. The figures that change during a drag would then be merged
        // into one region, which would cover the charts too.
        System.getProperties().putIfAbsent("prism.dirtyregioncount", "15");
        // JavaFX warns whenever it is on the class path, which is where ControlsFX needs it.
        JAVAFX_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        Platform.startup(Theme::loadFonts);
    }

    private static String explain(Throwable failure) {
        if (LINUX && System.getenv().getOrDefault("DISPLAY", "").isBlank()) {
            return "The window needs a display, and DISPLAY is not set.";
        }
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        String reason = String.valueOf(cause.getMessage());
        if (reason.contains("DISPLAY")) {
            return "The window needs a display, and none answers at " + System.getenv("DISPLAY") + ".";
        }
        if (LINUX && (reason.toLowerCase(Locale.ROOT).contains("gtk") || cause instanceof UnsatisfiedLinkError)) {
            return "The window needs GTK 3, which did not load. On Debian or Ubuntu, install libgtk-3-0 and libxtst6.";
        }
        return "JavaFX did not start (" + reason
                + "). A jar opens its window only on the kind of system that built it.";
    }
}
