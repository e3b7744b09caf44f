package dev.footwork.bench;

import dev.footwork.engines.conformance.CSharp;
import dev.footwork.motor.settings.Decimals;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** The garbage that the runtime for Unity makes. It is not timed, since the pipe to PhysX would be most of that. */
final class UnityBenchmark {
    private UnityBenchmark() {}

    static void report() throws Exception {
        Path folder = Files.createTempDirectory("footwork-unity");
        try {
            System.out.println(
                    "bytes allocated a tick in C#: " + Decimals.fixed(CSharp.ON_PHYSX.bytesPerTick(folder), 2));
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }
}
