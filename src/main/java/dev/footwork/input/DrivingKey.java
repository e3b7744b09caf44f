package dev.footwork.input;

import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.state.Button;
import java.util.List;
import java.util.stream.Stream;

/** What a key can mean to the character: a direction of the stick, or a button. */
public sealed interface DrivingKey {
    List<DrivingKey> ALL = Stream.<DrivingKey>concat(
                    Stream.of(Direction.values()), Button.ALL.stream().map(Press::new))
            .toList();

    static DrivingKey of(Button button) {
        return new Press(button);
    }

    /** As files spell it, such as {@code forward} or {@code jump}. */
    String spelling();

    /** The name of the key that it has until the user chooses another. */
    String usualKey();

    /** A key that pushes the stick fully over. */
    enum Direction implements DrivingKey {
        FORWARD("W"),
        BACK("S"),
        LEFT("A"),
        RIGHT("D");

        private final String usualKey;

        Direction(String usualKey) {
            this.usualKey = usualKey;
        }

        @Override
        public String spelling() {
            return ChoiceSetting.spell(this);
        }

        @Override
        public String usualKey() {
            return usualKey;
        }
    }

    /** A key that holds a button down. */
    record Press(Button button) implements DrivingKey {
        @Override
        public String spelling() {
            return ChoiceSetting.spell(button);
        }

        @Override
        public String usualKey() {
            return Binding.of(button).key();
        }
    }
}
