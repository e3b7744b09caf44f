package dev.footwork.workbench.driving;

import dev.footwork.input.DrivingKey;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;

/** The key that each action has. No two actions share one. */
record KeyMap(Map<DrivingKey, KeyCode> codes) {
    /** Keys that no menu uses, for an action whose usual key the user has given to another. */
    private static final List<KeyCode> SPARE = Stream.of("H", "U", "Y", "0", "9", "8", "7", "6")
            .map(KeyCode::getKeyCode)
            .toList();

    /** The user's choices come first, so a key that they chose for moving stays theirs when a new action wants it. */
    static KeyMap of(Map<DrivingKey, String> chosen) {
        Map<DrivingKey, KeyCode> codes = new HashMap<>();
        giveOut(codes, key -> Stream.ofNullable(KeyCode.getKeyCode(chosen.getOrDefault(key, ""))));
        giveOut(codes, key -> Stream.of(KeyCode.getKeyCode(key.usualKey())));
        giveOut(codes, key -> SPARE.stream());
        return new KeyMap(Map.copyOf(codes));
    }

    KeyCode codeOf(DrivingKey key) {
        return Objects.requireNonNull(codes.get(key));
    }

    Optional<DrivingKey> meaningOf(KeyCode code) {
        return DrivingKey.ALL.stream().filter(key -> codeOf(key) == code).findFirst();
    }

    /** Each action that has no key yet gets the first of its wishes that is free. */
    private static void giveOut(Map<DrivingKey, KeyCode> codes, Function<DrivingKey, Stream<KeyCode>> wishes) {
        for (DrivingKey key : DrivingKey.ALL) {
            wishes.apply(key)
                    .filter(code -> !codes.containsValue(code))
                    .findFirst()
                    .ifPresent(code -> codes.putIfAbsent(key, code));
        }
    }
}
