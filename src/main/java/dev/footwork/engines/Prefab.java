package dev.footwork.engines;

import dev.footwork.files.Library;
import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One Starter Assets character of a .prefab or .unity file, as a preset. */
public final class Prefab {
    /** A path, and after a # the name or the number of one of its characters. */
    private static final Pattern ADDRESS = Pattern.compile("(?is)(.*\\.(?:prefab|unity))(?:#(.*))?");

    private final UnityFile file;
    private final Rig rig;
    private final String address;
    private final RigReading reading;

    private Prefab(UnityFile file, Rig rig, String address) throws BadInputException {
        this.file = file;
        this.rig = rig;
        this.address = address;
        reading = new RigReading(rig);
    }

    public static boolean isAddress(String text) {
        return ADDRESS.matcher(text).matches();
    }

    /** A file with several characters is refused, with their names, unless the address chooses one. */
    public static Prefab open(String address) throws BadInputException {
        List<Prefab> found = openAll(address);
        if (found.size() > 1) {
            throw new BadInputException(
                    "%s holds %d characters: %s. Choose one by its number or its name, as in \"%s\"."
                            .formatted(
                                    address,
                                    found.size(),
                                    found.stream().map(Prefab::title).collect(Collectors.joining(", ")),
                                    found.get(0).address));
        }
        return found.get(0);
    }

    /** Every character that the address allows, of which there is at least one. */
    public static List<Prefab> openAll(String address) throws BadInputException {
        return openAll(address, Progress.UNWATCHED);
    }

    public static List<Prefab> openAll(String address, Progress progress) throws BadInputException {
        Matcher parts = ADDRESS.matcher(address);
        if (!parts.matches()) {
            throw new BadInputException(
                    address + " is not a .prefab or a .unity file. Name one that holds a Starter Assets controller.");
        }
        UnityFile file = UnityFile.read(Library.path(parts.group(1)));
        List<Rig> rigs = RigFinder.find(file, progress);
        String choice = parts.group(2);
        List<Prefab> found = new ArrayList<>();
        for (int i = 0; i < rigs.size(); i++) {
            String number = Integer.toString(i + 1);
            if (choice == null
                    || choice.equals(number)
                    || choice.equalsIgnoreCase(rigs.get(i).name())) {
                found.add(new Prefab(
                        file,
                        rigs.get(i),
                        file.path.toAbsolutePath().normalize() + (rigs.size() > 1 ? "#" + number : "")));
            }
        }
        if (found.isEmpty()) {
            throw new BadInputException(
                    rigs.isEmpty()
                            ? file.path + " holds no ThirdPersonController or FirstPersonController of Starter"
                                    + " Assets. If it is a variant or a scene, keep it in its Unity project, or open"
                                    + " the prefab that it uses."
                            : "%s has no character \"%s\". It has: %s."
                                    .formatted(
                                            file.path,
                                            choice,
                                            rigs.stream().map(Rig::name).collect(Collectors.joining(", "))));
        }
        return found;
    }

    /** What opens this very character again. */
    public String address() {
        return address;
    }

    public Path path() {
        return file.path;
    }

    /** Its name, after its number if the file has several. */
    public String title() {
        return (address.substring(address.lastIndexOf('.')).replaceFirst("^\\.\\w+", "") + " " + preset().name())
                .strip();
    }

    public Preset preset() {
        String fileName = String.valueOf(file.path.getFileName());
        return new Preset(
                rig.name().isBlank() ? fileName.replaceFirst("\\.\\w+$", "") : rig.name(),
                "Imported from " + fileName + ".",
                reading.settings,
                Optional.of(rig.script()));
    }

    /** What was assumed or passed over, a sentence each. */
    public List<String> notes() {
        return reading.notes();
    }

    /** The values that this character can take as they are. */
    public Conversion convert(Settings wanted) {
        return Conversion.direct(wanted, Capability.ofFields(writable(), reading.settings));
    }

    /** The edit that gives it the settings of a conversion of its own. */
    public PrefabEdit edit(Conversion conversion) throws BadInputException {
        return PrefabEdit.of(file, rig, writable(), reading, conversion.to());
    }

    /** An instance can override any field that its source has, or may have. */
    private List<StarterField> writable() {
        boolean sourceUnknown = rig.instance().isPresent() && rig.ids().owner() == 0;
        return StarterField.of(rig.script()).stream()
                .filter(field -> rig.values().containsKey(field)
                        || (sourceUnknown && rig.ids().of(field) != 0 && field != StarterField.CENTRE))
                .toList();
    }
}
