package dev.footwork.workbench.model.jobs;

import dev.footwork.replay.Sides;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** Remembers a slow function's latest answers, so that a change to one side does not measure the other again. */
public final class Memo<K, V> {
    private final Function<K, V> function;
    private final Map<K, V> answers = new LinkedHashMap<>();

    public Memo(Function<K, V> function) {
        this.function = function;
    }

    /** Answers every question, and forgets all others. */
    public synchronized Function<K, V> answer(Stream<K> questions) {
        List<K> asked = questions.toList();
        answers.keySet().retainAll(asked);
        asked.forEach(question -> answers.computeIfAbsent(question, function));
        Map<K, V> known = Map.copyOf(answers);
        return question -> Objects.requireNonNull(known.get(question));
    }

    public Sides<V> answer(Sides<K> questions) {
        return questions.map(answer(questions.stream()));
    }
}
