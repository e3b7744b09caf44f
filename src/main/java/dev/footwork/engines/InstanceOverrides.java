package dev.footwork.engines;

import dev.footwork.files.text.BadInputException;
import dev.footwork.motor.settings.Destination;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** What a scene or a variant changes in one instance of a prefab. */
record InstanceOverrides(UnityFile file, Yaml instance) {
    /** Where the source cannot be found, one of these marks a character. Many scripts have a MoveSpeed. */
    static final Pattern CLUE =
            Pattern.compile("propertyPath:" + " (JumpHeight|SprintSpeed|SpeedChangeRate|JumpTimeout|"
                    + "FallTimeout|RotationSmoothTime|GroundedOffset|GroundedRadius|MoveSpeed)\\s");

    /** Of a capsule's fields, only a CharacterController has these. */
    private static final Pattern CAPSULE_CLUE = Pattern.compile("m_(StepOffset|SlopeLimit|SkinWidth)");

    /**
     * The source's characters as this instance has them. With none known, they are pieced together from the overrides.
     */
    List<Rig> apply(List<Rig> inherited) throws BadInputException {
        List<Long> removed = instance.get("m_Modification.m_RemovedComponents").items().stream()
                .map(Yaml::fileId)
                .toList();
        List<Rig> rigs = new ArrayList<>();
        for (Rig rig : inherited.isEmpty() ? guess() : inherited) {
            if (!removed.contains(rig.ids().script())) {
                rigs.add(apply(rig));
            }
        }
        return rigs;
    }

    static List<Yaml> entriesOf(Yaml instance) {
        return instance.get("m_Modification.m_Modifications").items();
    }

    private Rig apply(Rig source) throws BadInputException {
        Map<StarterField, Rig.Value> values = new EnumMap<>(StarterField.class);
        values.putAll(source.values());
        String name = source.name();
        for (Yaml entry : entriesOf(instance)) {
            String key = entry.get("propertyPath").text();
            long target = entry.get("target").fileId();
            Stream.of(StarterField.ofOtherComponent(key), StarterField.ofScript(key))
                    .flatMap(Optional::stream)
                    .filter(field -> source.ids().of(field) == target
                            && entry.get("value").isPresent())
                    .forEach(field -> values.put(field, new Rig.Value(key, file, entry.get("value"))));
            if (key.equals("m_Name")
                    && (target == source.ids().owner() || source.ids().owner() == 0)) {
                name = entry.get("value").text();
            }
        }
        return new Rig(
                name, source.script(), source.ids(), values, scalesOf(source), Optional.of(instance), source.notes());
    }

    private Scales scalesOf(Rig source) throws BadInputException {
        Scales scales = source.scales();
        for (Yaml entry : entriesOf(instance)) {
            if (entry.get("value").isPresent()) {
                scales = scales.overridden(
                        entry.get("target").fileId(),
                        new Rig.Value(entry.get("propertyPath").text(), file, entry.get("value")));
            }
        }
        return scales.under(
                file, instance.get("m_Modification.m_TransformParent").fileId());
    }

    private List<Rig> guess() {
        long capsule = targetsOf(key -> CAPSULE_CLUE.matcher(key).matches())
                .findFirst()
                .orElse(0);
        long inputs =
                targetsOf(StarterField.ANALOG_MOVEMENT.key::equals).findFirst().orElse(0);
        String note = "The prefab that this overrides (guid "
                + instance.get("m_SourcePrefab.guid").text()
                + ") was not found. Open the file inside its Unity project.";
        return targetsOf(key -> CLUE.matcher("propertyPath: " + key + " ").matches())
                .mapToObj(script -> new Rig(
                        "",
                        Destination.PREFAB,
                        new Rig.Ids(0, script, capsule, inputs),
                        Map.of(),
                        Scales.NONE,
                        Optional.empty(),
                        List.of(note)))
                .toList();
    }

    private LongStream targetsOf(Predicate<String> key) {
        return entriesOf(instance).stream()
                .filter(entry -> key.test(entry.get("propertyPath").text()))
                .mapToLong(entry -> entry.get("target").fileId())
                .distinct();
    }
}
