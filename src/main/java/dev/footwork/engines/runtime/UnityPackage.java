package dev.footwork.engines.runtime;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Stream;

/** The runtime for Unity. It may stand in a project's Assets, or in its Packages. */
public final class UnityPackage implements GameRuntime {
    private static final String ASSEMBLY = "Footwork.asmdef";
    private static final String META = ".meta";

    /** The first release had these at the top of the folder. */
    private static final List<String> RETIRED = List.of(
            "Flight.cs", "JumpRules.cs", "Legs.cs", "Moves.cs", "Spring.cs", "Transitions.cs", "Turn.cs", "Walk.cs");

    @Override
    public Map<String, String> filesFor(Path folder) {
        Map<String, String> files = Sources.of("unity");
        files.put("Preset.Settings.cs", SettingsCode.cSharp());
        if (holdsOtherScripts(folder, files.keySet()) || joinsAnAssemblyAbove(folder)) {
            files.remove(ASSEMBLY);
        }
        for (String asset : assetsOf(files.keySet())) {
            // Scenes refer to an asset by the guid that it has now.
            if (!Files.exists(folder.resolve(asset + META))) {
                files.put(asset + META, metaOf(asset));
            }
        }
        return files;
    }

    @Override
    public List<Path> leftOversIn(Path folder) {
        return RETIRED.stream()
                .filter(name -> isRetiredScript(folder, name))
                .flatMap(name -> Stream.of(name, name + META))
                .map(folder::resolve)
                .filter(Files::isRegularFile)
                .toList();
    }

    /** A game may have a Walk.cs of its own, but not in our namespace and beside our character. */
    private static boolean isRetiredScript(Path folder, String name) {
        try {
            return Files.exists(folder.resolve("FootworkCharacter.cs"))
                    && Files.readString(folder.resolve(name)).lines().anyMatch("namespace Footwork"::equals);
        } catch (IOException e) {
            return false;
        }
    }

    /** An assembly definition would take them in, and cut them off from the rest of the game. */
    private boolean holdsOtherScripts(Path folder, Set<String> ours) {
        if (!Files.isDirectory(folder)) {
            return false;
        }
        List<Path> leftOvers = leftOversIn(folder);
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> !leftOvers.contains(file))
                    .map(file -> folder.relativize(file).toString().replace('\\', '/'))
                    .anyMatch(name -> !ours.contains(name) && (name.endsWith(".cs") || definesAssembly(name)));
        } catch (IOException | UncheckedIOException e) {
            return true;
        }
    }

    /** Scripts in a game's own assembly would no longer see ours, if ours left it. */
    private static boolean joinsAnAssemblyAbove(Path folder) {
        return Stream.iterate(folder.toAbsolutePath().normalize().getParent(), Objects::nonNull, Path::getParent)
                .map(Path::toFile)
                .map(File::list)
                .filter(Objects::nonNull)
                .flatMap(Stream::of)
                .anyMatch(UnityPackage::definesAssembly);
    }

    private static boolean definesAssembly(String name) {
        return name.endsWith(".asmdef") || name.endsWith(".asmref");
    }

    /** The files, the preset that the export adds to them, and their folders. */
    private static Set<String> assetsOf(Set<String> files) {
        Set<String> assets = new TreeSet<>(Set.of("preset.json"));
        for (String file : files) {
            for (int end = file.length(); end > 0; end = file.lastIndexOf('/', end - 1)) {
                assets.add(file.substring(0, end));
            }
        }
        return assets;
    }

    private static String metaOf(String asset) {
        UUID guid = UUID.nameUUIDFromBytes(("footwork/" + asset).getBytes(StandardCharsets.UTF_8));
        return "fileFormatVersion: 2\nguid: %s\n%s:\n  externalObjects: {}\n  userData:\n"
                .formatted(guid.toString().replace("-", ""), importerOf(asset));
    }

    private static String importerOf(String asset) {
        if (asset.equals("package.json")) {
            return "PackageManifestImporter";
        }
        return switch (asset.substring(asset.lastIndexOf('.') + 1)) {
            case "cs" -> "MonoImporter";
            case "asmdef" -> "AssemblyDefinitionImporter";
            case "json", "txt" -> "TextScriptImporter";
            default -> "folderAsset: yes\nDefaultImporter";
        };
    }
}
