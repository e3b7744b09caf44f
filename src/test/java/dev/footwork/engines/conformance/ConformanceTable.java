package dev.footwork.engines.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.motor.settings.Decimals;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Plays every case in every engine, prints the manual's table and the cases that miss, and with {@code -Dmanual.update}
 * writes the table into the manual: {@code mvn test -Dtest=ConformanceTable}.
 */
class ConformanceTable {
    private static final Path PAGE = Path.of("docs/engines.md");
    private static final List<Engine> ENGINES = ConformanceTest.engines();

    @TempDir
    Path folder;

    @Test
    void print() throws Exception {
        List<Case> cases = Cases.all();
        List<List<Verdict>> verdicts =
                ENGINES.parallelStream().map(engine -> judge(engine, cases)).toList();
        StringBuilder table = new StringBuilder(
                        row("Scene", "Cases", ENGINES.stream().map(Engine::title)))
                .append("|---".repeat(2 + ENGINES.size()) + "|\n");
        for (String topic : cases.stream()
                .map(each -> each.scene().topic())
                .distinct()
                .sorted()
                .toList()) {
            List<List<Verdict>> ofTopic = verdicts.stream()
                    .map(all -> all.stream()
                            .filter(verdict -> verdict.played().scene().topic().equals(topic))
                            .toList())
                    .toList();
            table.append(row(topic, "" + ofTopic.get(0).size(), ofTopic.stream().map(ConformanceTable::cell)));
        }
        table.append(row("**All**", "" + cases.size(), verdicts.stream().map(ConformanceTable::cell)));
        for (Limit limit : Limit.values()) {
            table.append(rowOf(limit.best("impulse")));
        }
        System.out.println(table);
        for (int i = 0; i < ENGINES.size(); i++) {
            System.out.println("Misses in " + ENGINES.get(i).title() + ":");
            verdicts.get(i).stream()
                    .filter(verdict -> !verdict.passes())
                    .forEach(verdict -> System.out.println("  " + verdict));
        }
        if (Boolean.getBoolean("manual.update")) {
            Files.writeString(
                    PAGE,
                    Files.readString(PAGE)
                            .replaceFirst("\\| Scene .*\n(\\|.*\n)*", Matcher.quoteReplacement(table.toString())));
        }
        assertThat(verdicts).allSatisfy(all -> assertThat(all).hasSameSizeAs(cases));
    }

    private List<Verdict> judge(Engine engine, List<Case> cases) {
        try {
            return engine.judge(cases, Files.createTempDirectory(folder, "cases"));
        } catch (Exception e) {
            throw new AssertionError(engine.title(), e);
        }
    }

    private String rowOf(Limit.Best best) throws Exception {
        List<String> cells = new ArrayList<>();
        for (Engine engine : ENGINES) {
            cells.add(Decimals.fixed(best.in(engine, Files.createTempDirectory(folder, "limit")), 2) + " m");
        }
        return row(best.limit().title + ", against our " + Decimals.fixed(best.metres(), 2) + " m", "", cells.stream());
    }

    /** The furthest apart of those that pass, and then how many do not, with the furthest of those. */
    private static String cell(List<Verdict> verdicts) {
        Map<Boolean, DoubleSummaryStatistics> metres = verdicts.stream()
                .collect(Collectors.partitioningBy(Verdict::passes, Collectors.summarizingDouble(Verdict::metres)));
        DoubleSummaryStatistics missed = metres.get(false);
        return centimetres(metres.get(true).getMax())
                + (missed.getCount() == 0
                        ? ""
                        : "; %d miss, by up to %s".formatted(missed.getCount(), centimetres(missed.getMax())));
    }

    private static String centimetres(double metres) {
        return Decimals.fixed(100 * metres, metres < 0.1 ? 1 : 0) + " cm";
    }

    private static String row(String scene, String cases, Stream<String> cells) {
        return "| " + scene + " | " + cases + cells.collect(Collectors.joining(" | ", " | ", " |\n"));
    }
}
