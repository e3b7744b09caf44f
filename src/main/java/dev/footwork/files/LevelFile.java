package dev.footwork.files;

import dev.footwork.files.mesh.Loading;
import dev.footwork.files.mesh.MeshFile;
import dev.footwork.files.mesh.MeshImport;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Json;
import dev.footwork.files.text.JsonReader;
import dev.footwork.files.text.TextFiles;
import dev.footwork.geometry.Extent;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Progress;
import dev.footwork.level.Block;
import dev.footwork.level.Features;
import dev.footwork.level.Geometry;
import dev.footwork.level.GravityField;
import dev.footwork.level.Landmark;
import dev.footwork.level.Level;
import dev.footwork.level.Solid;
import dev.footwork.level.Spawn;
import dev.footwork.level.UniformGravity;
import dev.footwork.level.Volume;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.mover.SpawnFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** A level from a file: a mesh by itself, or JSON that lists solids and volumes. */
final class LevelFile {
    static final int FORMAT = 1;

    /** Every query looks at every moving solid and volume, so there may be only so many. */
    private static final int MAX_MOVING_OR_VOLUMES = 1000;

    /** The share of a load's time that goes into reading; the rest builds the tree and finds a spawn. */
    private static final double READING = 0.6;

    private static final double BUILT = 0.95;

    /** What a file says, before it is made ready for collision. */
    private record Plan(
            String name, Optional<Spawn> spawn, GravityField gravity, List<Solid> solids, Features features) {}

    private final LevelSource.FromFile source;
    private final Path file;
    private final Loading loading = new Loading();

    private Optional<LoadedLevel> base = Optional.empty();

    private LevelFile(LevelSource.FromFile source) {
        this.source = source;
        file = loading.open(source.file());
    }

    static LoadedLevel read(LevelSource.FromFile source, Progress progress) throws BadInputException {
        return read(source, List.of(), progress);
    }

    /** The files {@code above} build on this one. */
    static LoadedLevel read(LevelSource.FromFile source, List<Path> above, Progress progress) throws BadInputException {
        if (!source.title().contains(".") && Files.notExists(source.file())) {
            throw new BadInputException("There is no level \"%s\". Name a file with its ending, or choose one of: %s."
                    .formatted(source.title(), String.join(", ", Library.LEVELS)));
        }
        LevelFile reader = new LevelFile(source);
        return TextFiles.hasEnding(source.file(), ".json")
                ? reader.loadJson(above, progress)
                : reader.build(reader.readMesh(progress.part(0, READING)), progress.part(READING, BUILT));
    }

    private LoadedLevel loadJson(List<Path> above, Progress progress) throws BadInputException {
        Json.Fields root = JsonReader.read(file, FORMAT);
        FileKind.LEVEL.expect(root);
        root.allowOnly(
                List.of("format", "name", "description", "base", "spawn", "gravity", "solids", "volumes", "stations"));
        List<Path> chain = Stream.concat(above.stream(), Stream.of(file)).toList();
        Map<String, Boolean> switches = source.options().objects();
        loading.objects().switchAll(switches);
        base = root.read("base", name -> LevelBase.load(name, chain, switches, progress.part(0, READING)));
        if (base.isEmpty()) {
            return build(readJson(root, progress.part(0, READING)), progress.part(READING, BUILT));
        }
        LoadedLevel under = base.get();
        loading.include(under.files());
        loading.count(file, under.level().geometry().triangleCount());
        Optional<BlockFile> blocks = BlockFile.of(root, file);
        return blocks.isPresent()
                ? lay(blocks.get(), under, nameIn(root), progress.part(READING, BUILT))
                : build(readJson(root, progress.part(READING, READING)), progress.part(READING, BUILT));
    }

    private LoadedLevel lay(BlockFile blocks, LoadedLevel under, String name, Progress progress)
            throws BadInputException {
        for (Block block : blocks.blocks()) {
            Mesh mesh = block.solid().mesh();
            loading.count(file, mesh.triangleCount());
            checkCoordinates(mesh.extent());
        }
        return new LoadedLevel(
                source,
                LevelBase.withBlocks(under.level(), blocks, name, progress),
                loading.files(),
                under.hasGround() || blocks.spawn().isPresent(),
                Optional.empty(),
                under.objects(),
                under.remarks(),
                base);
    }

    private Plan readMesh(Progress progress) throws BadInputException {
        Mesh mesh = MeshFile.read(file, loading, progress).importAs(source.options(), loading);
        return new Plan(
                source.title(),
                Optional.empty(),
                UniformGravity.Y_UP,
                List.of(new Solid(mesh, Solid.Scenery.TERRAIN, false)),
                Features.NONE);
    }

    private Plan readJson(Json.Fields root, Progress progress) throws BadInputException {
        Optional<Level> under = base.map(LoadedLevel::level);
        List<Solid> solids =
                new ArrayList<>(under.map(level -> level.geometry().solids()).orElse(List.of()));
        List<Json.Fields> entries = root.readAll("solids", Json::fields);
        GravityField gravity = root.read("gravity", value -> GravityReader.read(value.fields(), entries))
                .orElse(under.map(Level::gravity).orElse(UniformGravity.Y_UP));
        Optional<Spawn> spawn = root.read("spawn", Places::spawn)
                .or(() -> base.filter(LoadedLevel::hasGround)
                        .map(loaded -> loaded.level().spawn()));
        Features features = under.map(Level::features)
                .orElse(Features.NONE)
                .plus(new Features(
                        root.readAll("volumes", LevelFile::volume),
                        List.of(),
                        root.readAll("stations", LevelFile::station)));
        if (solids.isEmpty() && entries.isEmpty() && features.volumes().isEmpty()) {
            throw root.complaint("The level is empty. Add a solid, such as \"solids\": [{ \"shape\": \"box\","
                    + " \"size\": [9, 1, 9] }].");
        }
        long moving = entries.stream()
                        .filter(entry -> entry.find("motion").isPresent())
                        .count()
                + under.map(level -> level.geometry().platforms().size()).orElse(0);
        if (Math.max(moving, features.volumes().size()) > MAX_MOVING_OR_VOLUMES) {
            throw root.complaint("A level may have up to %d moving solids, and as many volumes. Remove or join some."
                    .formatted(MAX_MOVING_OR_VOLUMES));
        }
        SolidReader reader = new SolidReader(file, loading, gravity);
        for (int i = 0; i < entries.size(); i++) {
            progress.reach((double) i / entries.size());
            solids.addAll(reader.read(
                    entries.get(i), progress.part((double) i / entries.size(), (i + 1.0) / entries.size())));
        }
        return new Plan(nameIn(root), spawn, gravity, solids, features);
    }

    private String nameIn(Json.Fields root) throws BadInputException {
        return root.read("name", Json::text).filter(text -> !text.isBlank()).orElse(PresetFile.nameOf(file));
    }

    private static Volume volume(Json value) throws BadInputException {
        Json.Fields volume = value.fields();
        volume.allowOnly(List.of("kind", "name", "size", "position", "rotation"));
        return new Volume(
                volume.require("kind", "\"water\"").choice(Volume.Kind.class),
                SolidReader.size(volume),
                Places.pose(volume));
    }

    private static Landmark station(Json value) throws BadInputException {
        Spawn spawn = Places.spawn(value.fields(), List.of("name"));
        return new Landmark(value.fields().require("name", "\"Bridge\"").text(), spawn);
    }

    private LoadedLevel build(Plan plan, Progress progress) throws BadInputException {
        for (Solid solid : plan.solids()) {
            checkCoordinates(solid.mesh().extent());
        }
        Level level = new Level(
                plan.name(), Spawn.ORIGIN, plan.gravity(), Geometry.of(plan.solids(), progress), plan.features());
        Optional<Spawn> spawn =
                plan.spawn().or(() -> new SpawnFinder(level, BodySettings.shape(Settings.DEFAULTS)).find());
        Optional<MeshImport> advice =
                source.isMesh() ? source.options().advise(plan.solids().get(0).mesh()) : Optional.empty();
        return new LoadedLevel(
                source,
                level.startingAt(spawn.orElseGet(() -> over(level))),
                loading.files(),
                spawn.isPresent(),
                advice,
                Stream.concat(
                                loading.objects().all().stream(),
                                base.stream().flatMap(under -> under.objects().stream()))
                        .toList(),
                remarks(),
                Optional.empty());
    }

    private List<String> remarks() {
        List<String> remarks = new ArrayList<>(loading.objects().remarks());
        base.ifPresent(under -> remarks.addAll(under.remarks()));
        return List.copyOf(remarks);
    }

    private static Spawn over(Level level) {
        Extent extent = level.geometry().extent();
        return new Spawn(extent.centre().setComponent(1, extent.greatest().y()), 0);
    }

    private void checkCoordinates(Extent extent) throws BadInputException {
        if (!extent.least().isFinite() || !extent.greatest().isFinite()) {
            throw new BadInputException(file + " has a vertex that is not a number. Export it again.");
        }
        Vector3d furthest =
                extent.least().absolute(new Vector3d()).max(extent.greatest().absolute(new Vector3d()));
        if (!Places.COORDINATE.contains(furthest.get(furthest.maxComponent()))) {
            throw new BadInputException("%s reaches over %s m from the origin. Give it a smaller scale, or move it."
                    .formatted(file, Decimals.shortest(Places.COORDINATE.max())));
        }
    }
}
