package dev.footwork.engines;

import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.motor.settings.Settings;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** New values for some fields of a Unity file. Every other byte stays as it is. */
public final class PrefabEdit {
    /** A stretch of the text, and what takes its place. */
    private record Splice(int start, int end, String text) {}

    private final UnityFile file;
    private final List<Splice> splices = new ArrayList<>();
    private final List<String> changes = new ArrayList<>();

    private PrefabEdit(UnityFile file) {
        this.file = file;
    }

    /** A field is compared as it was imported, so that one that was only clamped or respelled is left alone. */
    static PrefabEdit of(UnityFile file, Rig rig, List<StarterField> fields, RigReading before, Settings after)
            throws BadInputException {
        PrefabEdit edit = new PrefabEdit(file);
        CapsuleFrame frame =
                fields.contains(StarterField.CENTRE) ? before.frame.following(before.settings, after) : before.frame;
        for (StarterField field : fields) {
            String from = StarterField.spell(field.valueIn(before.settings, before.frame));
            String to = StarterField.spell(field.valueIn(after, frame));
            if (!from.equals(to)) {
                Rig.Value old = rig.values().get(field);
                edit.set(rig, field, old == null ? from : old.node().text(), to);
            }
        }
        return edit;
    }

    /** Each as in "JumpHeight 1.2 → 2". */
    public List<String> changes() {
        return List.copyOf(changes);
    }

    public byte[] bytes() {
        StringBuilder text = new StringBuilder(file.text);
        splices.stream()
                .sorted(Comparator.comparingInt(Splice::start).reversed())
                .forEach(splice -> text.replace(splice.start(), splice.end(), splice.text()));
        return file.encode(text.toString());
    }

    /**
     * Updates the file itself, and returns its backup; with no change there is neither. Unity passes over a file whose
     * name ends in ~, so the backup does not become an asset.
     */
    public Optional<Path> writeInPlace() throws BadInputException {
        byte[] original = file.encode(file.text);
        if (TextFiles.wouldReplace(file.path, original)) {
            throw new BadInputException(
                    file.path + " has changed since it was read, so nothing was written. Try again.");
        }
        if (changes.isEmpty()) {
            return Optional.empty();
        }
        Path backup = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> Path.of(file.path + "." + number + ".bak~"))
                .filter(path -> !Files.exists(path, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
        TextFiles.write(backup, original);
        TextFiles.write(file.path, bytes());
        return Optional.of(backup);
    }

    private void set(Rig rig, StarterField field, String from, String to) throws BadInputException {
        Rig.Value old = rig.values().get(field);
        String key = old == null ? field.key : old.key();
        changes.add(key + " " + from + " → " + to);
        splices.add(
                old != null && old.file().equals(file)
                        ? new Splice(old.node().start(), old.node().end(), to)
                        : override(rig.instance().orElseThrow(), rig.ids().of(field), key, to));
    }

    /** A new entry before the first of an instance's list, with that one's indent and line ends. */
    private Splice override(Yaml instance, long target, String key, String value) throws BadInputException {
        List<Yaml> entries = InstanceOverrides.entriesOf(instance);
        if (entries.isEmpty()) {
            throw file.complaint(
                    instance.start(),
                    "This instance overrides nothing yet. Move or rename it once in Unity, or write to its prefab.");
        }
        int start = entries.get(0).start();
        int lineStart = Math.max(file.text.lastIndexOf('\n', start), file.text.lastIndexOf('\r', start)) + 1;
        String newline =
                file.text.startsWith("\r\n", lineStart - 2) ? "\r\n" : file.text.substring(lineStart - 1, lineStart);
        String entry = String.join(
                newline + " ".repeat(start - lineStart),
                "target: {fileID: " + target + ", guid: "
                        + instance.get("m_SourcePrefab.guid").text() + ", type: 3}",
                "propertyPath: " + key,
                "value: " + value,
                "objectReference: {fileID: 0}");
        return new Splice(start, start, entry + newline + file.text.substring(lineStart, start));
    }
}
