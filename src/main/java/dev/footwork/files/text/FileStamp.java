package dev.footwork.files.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;

/** A file as it was at one moment. Two stamps differ if it was written in between. */
public record FileStamp(Path file, long bytes, FileTime written) {
    private static final FileTime NEVER = FileTime.fromMillis(0);

    public static FileStamp of(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new FileStamp(file, attributes.size(), attributes.lastModifiedTime());
        } catch (IOException e) {
            return new FileStamp(file, -1, NEVER);
        }
    }

    /** One that differs from any real stamp of the file. */
    public static FileStamp unseen(Path file) {
        return new FileStamp(file, Long.MIN_VALUE, NEVER);
    }

    public FileStamp now() {
        return of(file);
    }
}
