package dev.footwork.lab.fit.play;

import dev.footwork.motor.state.Button;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The times at which the jump button goes down and comes up, in seconds. */
public record Press(double down, double up) {
    public static List<Press> in(Take take) {
        List<Press> presses = new ArrayList<>();
        for (double down : take.presses()) {
            presses.add(new Press(
                    down,
                    take.keys().stream()
                            .filter(key -> key.time() >= down && !key.buttons().getOrDefault(Button.JUMP, true))
                            .mapToDouble(TakeKey::time)
                            .findFirst()
                            .orElse(take.duration())));
        }
        return presses;
    }

    public Stream<TakeKey> keys() {
        return Stream.of(TakeKey.at(down).jumping(true), TakeKey.at(up).jumping(false));
    }
}
