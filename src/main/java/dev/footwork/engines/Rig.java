package dev.footwork.engines;

import dev.footwork.files.text.BadInputException;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Destination;
import dev.footwork.motor.settings.InvalidSettingException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One character of a Unity file: a Starter Assets script, and the CharacterController beside it.
 *
 * @param instance the prefab instance that it comes through, if the file does not hold it itself
 * @param notes what was assumed or passed over in reading it
 */
record Rig(
        String name,
        Destination script,
        Ids ids,
        Map<StarterField, Value> values,
        Scales scales,
        Optional<Yaml> instance,
        List<String> notes) {
    /** Of the four objects, as the file that holds them or their instance's source knows them. 0 is unknown. */
    record Ids(long owner, long script, long capsule, long inputs) {
        /** Seen from outside its file, an instance's object has the two ids' exclusive or, without the sign. */
        static long through(long id, long instance) {
            return id == 0 ? 0 : (id ^ instance) & Long.MAX_VALUE;
        }

        Ids through(long instance) {
            return new Ids(
                    through(owner, instance),
                    through(script, instance),
                    through(capsule, instance),
                    through(inputs, instance));
        }

        long of(StarterField field) {
            return switch (field.component()) {
                case SCRIPT -> script;
                case CAPSULE -> capsule;
                case INPUTS -> inputs;
            };
        }
    }

    /**
     * A field as a file has it.
     *
     * @param key as it is spelled there
     */
    record Value(String key, UnityFile file, Yaml node) {
        double number() throws BadInputException {
            try {
                return Decimals.parse(key, node.text());
            } catch (InvalidSettingException e) {
                throw file.complaint(node.start(), e.getMessage());
            }
        }
    }
}
