package dev.footwork.files;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.footwork.files.mesh.Loading;
import dev.footwork.files.mesh.MeshImport;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Json;
import dev.footwork.motor.settings.ChoiceSetting;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** How a take or a workspace names its level: by a built-in name, or by a path from its own folder. */
public final class LevelLink {
    private LevelLink() {}

    /** The level's file is not looked for yet, since the take may be played in another level. */
    public static LevelSource read(Json value, Path from) throws BadInputException {
        if (!(value instanceof Json.Fields fields)) {
            Optional<LevelSource> builtIn = Library.builtInLevel(value.text().strip());
            return builtIn.isPresent() ? builtIn.get() : file(value, from);
        }
        fields.allowOnly(List.of("file", "scale", "zUp", "objects"));
        LevelSource source = file(fields.require("file", "\"dungeon.obj\""), from);
        MeshImport options = MeshImport.read(fields);
        try {
            return source.importedAs(options);
        } catch (BadInputException e) {
            throw fields.complaint(e.getMessage());
        }
    }

    public static void write(LevelSource source, Path from, JsonGenerator json) throws IOException {
        if (source instanceof LevelSource.BuiltIn builtIn) {
            json.writeString(ChoiceSetting.spell(builtIn.level()));
        } else if (source instanceof LevelSource.FromFile level) {
            json.writeStartObject();
            json.writeStringField("file", Links.relative(level.file(), from));
            level.options().write(json);
            json.writeEndObject();
        }
    }

    private static LevelSource file(Json name, Path from) throws BadInputException {
        return new LevelSource.FromFile(
                Loading.sibling(from, name.text(), fault -> name.complaint("The level " + fault)), MeshImport.AS_IT_IS);
    }
}
