package dev.footwork.engines;

import dev.footwork.engines.StarterField.Component;
import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;
import dev.footwork.motor.settings.Destination;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the characters of a Unity file: those that it holds, and those of its prefab instances with their overrides.
 */
final class RigFinder {
    private static final long GAME_OBJECT = 1;
    private static final long SCRIPT = 114;
    private static final long CHARACTER_CONTROLLER = 143;
    private static final long PREFAB_INSTANCE = 1001;

    private static final String STOCK_GUID = "26e54e5a728a9234ab24fcf1460ed8a2";

    /** Any other script is taken for an edited one if it has this many of the fields. */
    private static final int LEAST_FIELDS = 5;

    private static final Pattern CLUE = Pattern.compile("(?i)jump_?height|change_?rate|" + STOCK_GUID);
    private static final Pattern HARMLESS = Pattern.compile("m_[A-Z].*|(?i:serializedVersion|Grounded|"
            + "FootstepAudioVolume|CameraAngleOverride|LockCameraPosition|RotationSpeed|analogMovement)");
    private static final Pattern CAPSULE_CLUE = Pattern.compile("m_GameObject");
    private static final Pattern INPUTS_CLUE = Pattern.compile(StarterField.ANALOG_MOVEMENT.key + ":");

    /** A character, with the id of the instance that it came through. */
    private record Found(Rig rig, long instance) {}

    private final UnityProject project;

    /** By prefab. One that is being read counts as empty, so that a loop of them ends. */
    private final Map<Path, List<Rig>> sources = new HashMap<>();

    private RigFinder(UnityProject project) {
        this.project = project;
    }

    static List<Rig> find(UnityFile file, Progress progress) throws BadInputException {
        return new RigFinder(new UnityProject(file.path))
                .search(file, progress).stream().map(Found::rig).toList();
    }

    private List<Found> search(UnityFile file, Progress progress) throws BadInputException {
        List<Found> found = new ArrayList<>();
        for (UnityFile.Document document : file.documents) {
            progress.reach((double) document.start() / file.text.length());
            if (document.type() == SCRIPT && !document.stripped() && file.mentions(document, CLUE)) {
                ownRig(file, document).ifPresent(rig -> found.add(new Found(rig, 0)));
            } else if (document.type() == PREFAB_INSTANCE) {
                Optional<Path> source = project.sourceOf(file, document);
                List<Rig> inherited = source.isPresent() ? rigsOf(source.get()) : List.of();
                if (!inherited.isEmpty() || (source.isEmpty() && file.mentions(document, InstanceOverrides.CLUE))) {
                    new InstanceOverrides(file, file.parse(document))
                            .apply(inherited)
                            .forEach(rig -> found.add(new Found(rig, document.id())));
                }
            }
        }
        return found;
    }

    private List<Rig> rigsOf(Path source) throws BadInputException {
        if (sources.putIfAbsent(source, List.of()) == null) {
            sources.put(
                    source,
                    search(UnityFile.read(source), Progress.UNWATCHED).stream()
                            .map(RigFinder::fromOutside)
                            .toList());
        }
        return sources.getOrDefault(source, List.of());
    }

    private static Rig fromOutside(Found found) {
        Rig rig = found.rig();
        return rig.instance().isEmpty()
                ? rig
                : new Rig(
                        rig.name(),
                        rig.script(),
                        rig.ids().through(found.instance()),
                        rig.values(),
                        rig.scales().through(found.instance()),
                        Optional.empty(),
                        rig.notes());
    }

    private static Optional<Rig> ownRig(UnityFile file, UnityFile.Document document) throws BadInputException {
        Yaml script = file.parse(document);
        Map<StarterField, Rig.Value> values = new EnumMap<>(StarterField.class);
        script.keys()
                .forEach(key -> StarterField.ofScript(key)
                        .ifPresent(field -> values.putIfAbsent(field, new Rig.Value(key, file, script.get(key)))));
        boolean stock = script.get("m_Script.guid").text().equals(STOCK_GUID);
        if (!stock && values.size() < LEAST_FIELDS) {
            return Optional.empty();
        }
        boolean firstPerson = !values.containsKey(StarterField.ROTATION_SMOOTH_TIME)
                && !stock
                && script.keys().stream().anyMatch(key -> key.matches("(?i).*rotation_?speed"));
        long owner = script.get("m_GameObject").fileId();
        long capsule =
                read(file, file.componentOf(owner, CHARACTER_CONTROLLER, CAPSULE_CLUE), Component.CAPSULE, values);
        long inputs = read(file, file.componentOf(owner, SCRIPT, INPUTS_CLUE), Component.INPUTS, values);
        return Optional.of(new Rig(
                nameOf(file, owner),
                firstPerson ? Destination.FIRST_PERSON_PREFAB : Destination.PREFAB,
                new Rig.Ids(owner, document.id(), capsule, inputs),
                values,
                Scales.ofObject(file, owner),
                Optional.empty(),
                additions(script)));
    }

    /** Adds a component's fields to the values, and returns its id, or 0 if there is none. */
    private static long read(
            UnityFile file,
            Optional<UnityFile.Document> document,
            Component component,
            Map<StarterField, Rig.Value> values)
            throws BadInputException {
        if (document.isEmpty()) {
            return 0;
        }
        Yaml fields = file.parse(document.get());
        Stream.of(StarterField.values())
                .filter(field ->
                        field.component() == component && fields.get(field.key).isPresent())
                .forEach(field -> values.put(field, new Rig.Value(field.key, file, fields.get(field.key))));
        return document.get().id();
    }

    private static String nameOf(UnityFile file, long owner) throws BadInputException {
        for (UnityFile.Document document : file.documents) {
            if (document.type() == GAME_OBJECT && document.id() == owner) {
                return file.parse(document).get("m_Name").text();
            }
        }
        return "";
    }

    private static List<String> additions(Yaml script) {
        List<String> added = script.keys().stream()
                .filter(key -> StarterField.ofScript(key).isEmpty()
                        && !HARMLESS.matcher(key).matches()
                        && script.get(key).text().matches("-?[.\\d].*"))
                .toList();
        return added.isEmpty()
                ? List.of()
                : List.of("The script was edited. Footwork does not model these fields, and leaves them as they are: "
                        + String.join(", ", added) + ".");
    }
}
