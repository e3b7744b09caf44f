package dev.footwork.report;

import dev.footwork.files.TraceCsv;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.Sizes;
import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Unit;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** The sizes that level designers build to, with the preset that they came from. */
public record LevelSheet(Preset preset, Sizes sizes) {
    private static final int FINGERPRINT_DIGITS = 8;

    public static LevelSheet of(Preset preset, PressWindow window) {
        return new LevelSheet(preset, Sizes.of(preset.settings(), window));
    }

    /** Writes the page, the table and the blocks into a folder, and returns their paths. */
    public List<Path> write(Path folder) throws BadInputException {
        TextFiles.makeFolder(folder);
        List<Path> files = filesIn(folder);
        TextFiles.write(files.get(0), SheetPage.of(this));
        TextFiles.write(files.get(1), csv());
        TextFiles.write(files.get(2), SheetBlocks.of(this));
        return files;
    }

    public static List<Path> filesIn(Path folder) {
        return Stream.of("sheet.html", "sheet.csv", "sheet.obj")
                .map(folder::resolve)
                .toList();
    }

    /** A code that depends on every setting and on nothing else, so that an outdated printout can be recognised. */
    public String fingerprint() {
        CRC32 sum = new CRC32();
        sum.update(preset.settings().toString().getBytes(StandardCharsets.UTF_8));
        return HexFormat.of().toHexDigits(sum.getValue(), FINGERPRINT_DIGITS);
    }

    /** One table: the sizes, and then the gaps at each height difference. */
    private String csv() {
        Stream<String> plain = sizes.sizes().stream().map(size -> row(size, ""));
        Stream<String> reaches = sizes.reaches().stream()
                .flatMap(reach -> reach.sizes().stream().map(size -> row(size, Decimals.shortest(reach.rise()))));
        return "size,rise,safe,limit,never,unit,preset,fingerprint\n"
                + Stream.concat(plain, reaches).collect(Collectors.joining());
    }

    private String row(Sizes.Size size, String rise) {
        return String.join(
                        ",",
                        ChoiceSetting.spell(size.kind()),
                        rise,
                        cell(size.safe()),
                        cell(size.limit()),
                        cell(size.never()),
                        size.kind().unit() == Unit.DEGREES ? "degrees" : "metres",
                        TraceCsv.asText(preset.name()),
                        "#" + fingerprint())
                + "\n";
    }

    private static String cell(double size) {
        return Double.isNaN(size) ? "" : Decimals.fixed(size, 2);
    }
}
