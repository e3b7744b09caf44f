package dev.footwork.replay;

import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** One value for A and one for B. */
public record Sides<T>(T a, T b) {

    public static <T> Sides<T> of(Function<Side, T> maker) {
        return new Sides<>(maker.apply(Side.A), maker.apply(Side.B));
    }

    public T get(Side side) {
        return side == Side.A ? a : b;
    }

    public Sides<T> with(Side side, T value) {
        return side == Side.A ? new Sides<>(value, b) : new Sides<>(a, value);
    }

    public <R> Sides<R> map(Function<T, R> mapper) {
        return new Sides<>(mapper.apply(a), mapper.apply(b));
    }

    public void forEach(BiConsumer<Side, T> action) {
        action.accept(Side.A, a);
        action.accept(Side.B, b);
    }

    public Stream<T> stream() {
        return Stream.of(a, b);
    }
}
