package dev.footwork.motor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.footwork.geometry.Surface;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** A copy of a state must hold all of it. This finds the fields by reflection, so a new one cannot be forgotten. */
class SnapshotTest {
    @Test
    void aCopyOfAStateHasEveryField() throws ReflectiveOperationException {
        MotorState state = scramble(new MotorState());
        assertThat(state.copy()).usingRecursiveComparison().isEqualTo(state);
    }

    @Test
    void aCopyOfAnInputHasEveryField() throws ReflectiveOperationException {
        MotorInput input = scramble(new MotorInput());
        MotorInput copy = new MotorInput();
        copy.set(input);
        assertThat(copy).usingRecursiveComparison().isEqualTo(input);
    }

    /** A mode that kept its state in a field of its own would be missed by every copy. */
    @Test
    void modesAndMovesKeepNoStateOfTheirOwn() {
        fields().that()
                .areDeclaredInClassesThat()
                .resideInAPackage("dev.footwork.motor.moves")
                .should()
                .beFinal()
                .check(new ClassFileImporter()
                        .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                        .importPackages("dev.footwork.motor.moves"));
    }

    /** Gives every field, at any depth, another value than it starts with. */
    private static <T> T scramble(T object) throws ReflectiveOperationException {
        for (Field field : object.getClass().getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers())) {
                field.setAccessible(true);
                field.set(object, other(field.get(object), field.toString().hashCode()));
            }
        }
        return object;
    }

    private static Object other(Object value, int unique) throws ReflectiveOperationException {
        if (value instanceof Boolean flag) {
            return !flag;
        }
        if (value instanceof Enum<?> choice) {
            Object[] choices = choice.getDeclaringClass().getEnumConstants();
            return choices[(choice.ordinal() + 1) % choices.length];
        }
        if (value instanceof Surface surface) {
            return new Surface(unique, 1, surface.belt(), surface.launch());
        }
        if (value instanceof Vector3d vector) {
            return vector.set(unique, 1, 2);
        }
        return value instanceof Number ? unique : scramble(value);
    }
}
