package dev.footwork.testing;

import dev.footwork.motor.state.Button;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import dev.footwork.replay.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Takes for tests. */
public final class Takes {
    private Takes() {}

    /** Someone running about: a new direction, sprint or press every few tenths of a second. */
    public static Take restless(Random random, double duration) {
        List<TakeKey> keys = new ArrayList<>();
        for (double time = 0; time < duration; time += random.nextDouble(0.02, 0.5)) {
            TakeKey key = TakeKey.at(time);
            keys.add(
                    switch (random.nextInt(8)) {
                        case 0 -> key.moving(0, random.nextInt(3) == 0 ? 0 : random.nextDouble());
                        case 1, 2 -> key.moving(random.nextDouble(-1, 1), 1);
                        case 3 -> key.looking(random.nextDouble(-180, 180), 0);
                        case 4 -> key.sprinting(random.nextBoolean());
                        default -> key.jumping(random.nextInt(3) == 0);
                    });
        }
        return new Take(duration, keys, null);
    }

    /** Someone who mashes every button and swings the stick about, with changes only at whole steps of time. */
    public static Take mashing(Random random, double duration, double stepSeconds) {
        List<TakeKey> keys = new ArrayList<>();
        for (int step = 0; step * stepSeconds < duration; step++) {
            TakeKey key = TakeKey.at(step * stepSeconds);
            if (random.nextDouble() < 2 * stepSeconds) {
                key = key.moving(0, random.nextInt(6) == 0 ? 0 : 1).looking(random.nextDouble(-180, 180), 0);
            }
            for (Button button : Button.ALL) {
                boolean changes = random.nextDouble() < 5 * stepSeconds;
                key = changes ? key.holding(button, random.nextDouble() < (button == Button.DUCK ? 0.3 : 0.6)) : key;
            }
            keys.add(key);
        }
        return new Take(duration, keys, null);
    }

    /** Every value of a trace, as bits. */
    public static long[] bits(Trace trace) {
        return IntStream.range(0, trace.rows())
                .boxed()
                .flatMapToLong(row ->
                        Channel.ALL.stream().mapToLong(channel -> Double.doubleToRawLongBits(trace.get(channel, row))))
                .toArray();
    }
}
