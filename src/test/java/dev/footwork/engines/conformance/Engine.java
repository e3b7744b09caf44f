package dev.footwork.engines.conformance;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An exported runtime in an engine, or on an engine's physics. */
interface Engine {
    /** As the manual's table heads its column. */
    String title();

    /** Exports into the folder and plays the cases there. It returns each case's rows, one for each tick. */
    List<List<Row>> play(List<Case> cases, Path folder) throws Exception;

    default List<Verdict> judge(List<Case> cases, Path folder) throws Exception {
        List<List<Row>> rows = play(cases, folder);
        return IntStream.range(0, cases.size())
                .mapToObj(i -> Verdict.of(cases.get(i), rows.get(i)))
                .toList();
    }

    /** Writes cases.jsonl, with one case on each line. */
    static void writeCases(List<Case> cases, Path folder) throws IOException {
        ObjectMapper json = new ObjectMapper();
        try (Writer file = Files.newBufferedWriter(folder.resolve("cases.jsonl"))) {
            for (Case each : cases) {
                file.write(json.writeValueAsString(each.forDriver()) + "\n");
            }
        }
    }

    /** Reads rows.txt, which has one case on each line, with spaces between its rows. */
    static List<List<Row>> readRows(Path folder) throws IOException {
        try (Stream<String> lines = Files.lines(folder.resolve("rows.txt"))) {
            return lines.map(line -> Stream.of(line.split(" ")).map(Row::parse).toList())
                    .toList();
        }
    }
}
