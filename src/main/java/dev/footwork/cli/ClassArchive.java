package dev.footwork.cli;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The window's classes, kept in the user's cache folder in the form that Java maps straight into memory (class-data
 * sharing). The first start lists the classes that it loads, and the archive is made from that list once it has ended.
 */
final class ClassArchive {
    private static final String PATH_PROPERTY = "footwork.classArchive";
    private static final String ARCHIVE = ".jsa";
    private static final String LIST = ".classes";

    /** A list without this class comes from a start that never built the window. */
    private static final String WINDOWS_CLASS = "javafx/fxml/FXMLLoader";

    /** An archive takes about 50 MB. This many are kept, which is enough for a jar and an app side by side. */
    private static final int MOST_ARCHIVES = 2;

    private final String classPath = System.getProperty("java.class.path");
    private final Path java;
    private final Path folder = cacheFolder();
    private final Path archive;
    private final Path list;

    /** An archive suits only the jars and the Java that made it, so its name depends on both. */
    ClassArchive(Path java) throws IOException {
        this.java = java;
        List<Object> identity = new ArrayList<>(List.of(java, System.getProperty("java.vm.version"), classPath));
        for (String entry : classPath.split(File.pathSeparator, -1)) {
            if (!new File(entry).isFile()) {
                throw new IOException("Only classes from jars can be archived.");
            }
            identity.add(new File(entry).lastModified());
        }
        String name = Integer.toHexString(identity.hashCode());
        archive = Files.createDirectories(folder).resolve(name + ARCHIVE);
        list = folder.resolve(name + LIST);
    }

    /** The options that make Java use the archive, or else list the classes for one. */
    List<String> options() {
        if (Files.exists(archive)) {
            return List.of("-XX:SharedArchiveFile=" + archive, "-Xlog:cds*=off", "-D" + PATH_PROPERTY + "=" + archive);
        }
        return Files.isWritable(folder) ? List.of("-XX:DumpLoadedClassList=" + list) : List.of();
    }

    /** Java does without an archive that is damaged. Once that one is gone, a later start makes another. */
    static void discardIfRefused() {
        String path = System.getProperty(PATH_PROPERTY);
        if (path != null && !System.getProperty("java.vm.info").contains("sharing")) {
            new File(path).delete();
        }
    }

    /** Leaves a process to make the archive, which takes a few seconds. Nothing waits for it. */
    void makeIfMissing() {
        try {
            if (!Files.exists(archive)
                    && Files.readString(list, StandardCharsets.ISO_8859_1).contains(WINDOWS_CLASS)) {
                makeRoom();
                new ProcessBuilder(
                                java.toString(),
                                "-Xshare:dump",
                                "-XX:SharedClassListFile=" + list,
                                "-XX:SharedArchiveFile=" + archive,
                                "-cp",
                                classPath)
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start();
            }
        } catch (IOException e) {
            // The next start is then as slow as this one, and tries again.
        }
    }

    /** The newest list is this start's own. */
    private void makeRoom() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            files.map(Path::toFile)
                    .filter(file -> file.getName().endsWith(LIST))
                    .sorted(Comparator.comparingLong(File::lastModified).reversed())
                    .skip(MOST_ARCHIVES)
                    .flatMap(old -> Stream.of(
                            old, new File(old.getParent(), old.getName().replace(LIST, ARCHIVE))))
                    .forEach(File::delete);
        }
    }

    private static Path cacheFolder() {
        String home = System.getProperty("user.home");
        String system = System.getProperty("os.name", "");
        if (system.startsWith("Windows")) {
            return Path.of(System.getenv().getOrDefault("LOCALAPPDATA", home), "Footwork", "cache");
        }
        return system.startsWith("Mac")
                ? Path.of(home, "Library", "Caches", "Footwork")
                : Path.of(
                        System.getenv()
                                .getOrDefault(
                                        "XDG_CACHE_HOME",
                                        Path.of(home, ".cache").toString()),
                        "footwork");
    }
}
