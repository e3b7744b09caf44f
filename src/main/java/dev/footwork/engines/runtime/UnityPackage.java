package dev.footwork.engines.runtime;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The runtime for Unity. */
public final class UnityPackage implements GameRuntime {
    @Override
    public Map<String, String> filesFor(Path folder) {
        return Sources.of("unity");
    }

    @Override
    public List<Path> leftOversIn(Path folder) {
        return List.of();
    }
}
