package dev.footwork.workbench.model.jobs;

import dev.footwork.files.text.FileStamp;
import java.util.List;

/**
 * Notices when files change on disk. A change counts only once two looks in a row agree, which shows that the writing
 * has ended.
 */
public final class FileWatch {
    private static final double USUAL_LOOK_SECONDS = 0.4;

    private final LatestJob<List<FileStamp>> job;
    private final double lookSeconds;
    private final Runnable changed;
    private List<FileStamp> known = List.of();
    private List<FileStamp> seen = known;
    private double sinceLook;

    public FileWatch(LatestJob.Threads threads, Runnable changed) {
        this(threads, USUAL_LOOK_SECONDS, changed);
    }

    public FileWatch(LatestJob.Threads threads, double lookSeconds, Runnable changed) {
        this.lookSeconds = lookSeconds;
        this.changed = changed;
        job = new LatestJob<>(threads, this::compare);
    }

    /** Watches these files instead of the earlier ones, and compares them with these stamps. */
    public void watch(List<FileStamp> files) {
        job.abandon();
        known = files;
        seen = files;
    }

    /** Lets one frame's time pass. */
    public void advance(double frameSeconds) {
        sinceLook += frameSeconds;
        if (sinceLook >= lookSeconds && !known.isEmpty()) {
            sinceLook = 0;
            List<FileStamp> files = known;
            job.request(() -> files.stream().map(FileStamp::now).toList());
        }
    }

    private void compare(List<FileStamp> now) {
        boolean settled = now.equals(seen);
        seen = now;
        if (settled && !now.equals(known)) {
            known = now;
            changed.run();
        }
    }
}
