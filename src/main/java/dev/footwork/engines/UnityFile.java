package dev.footwork.engines;

import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/**
 * A prefab or a scene as text. It is a list of YAML documents, of which only those that are asked for are parsed: a
 * scene has thousands, and Unity writes some that are not quite YAML.
 */
final class UnityFile {
    private static final int MAX_MEGABYTES = 256;
    private static final Pattern HEADER = Pattern.compile("(?m)^--- !u!(\\d{1,10}) &(-?\\d{1,19})( stripped)?[ \\t]*$");

    /** One object. Its text lies between two offsets of the file's. */
    record Document(long type, long id, boolean stripped, int start, int end) {}

    final Path path;
    final String text;
    final List<Document> documents = new ArrayList<>();

    /** One that gives the very same bytes back. */
    private final Charset charset;

    private UnityFile(Path path, byte[] bytes) {
        this.path = path;
        charset = TextFiles.exactCharsetOf(bytes);
        text = new String(bytes, charset);
        List<MatchResult> headers = HEADER.matcher(text).results().toList();
        for (int i = 0; i < headers.size(); i++) {
            MatchResult header = headers.get(i);
            documents.add(new Document(
                    Long.parseLong(header.group(1)),
                    idOf(header.group(2)),
                    header.group(3) != null,
                    header.end(),
                    i + 1 < headers.size() ? headers.get(i + 1).start() : text.length()));
        }
    }

    static UnityFile read(Path path) throws BadInputException {
        UnityFile file = new UnityFile(path, TextFiles.readBytes(path, MAX_MEGABYTES));
        if (file.documents.isEmpty()) {
            throw new BadInputException(
                    path + " is not one of Unity's text files. In Unity's Project Settings > Editor,"
                            + " set Asset Serialization to Force Text.");
        }
        return file;
    }

    /** Ids use all 64 bits. Anything that is no number is 0, which is Unity's own word for nothing. */
    static long idOf(String text) {
        return text.matches("-?\\d{1,20}") ? new BigInteger(text).longValue() : 0;
    }

    boolean mentions(Document document, Pattern word) {
        return word.matcher(text).region(document.start(), document.end()).find();
    }

    /** An object that the file holds itself, and not through an instance. */
    Optional<Document> find(long type, long id) {
        return documents.stream()
                .filter(document -> document.type() == type && document.id() == id && !document.stripped())
                .findFirst();
    }

    /** The first component of an object that is of a type and has a word in its text. */
    Optional<Document> componentOf(long owner, long type, Pattern word) throws BadInputException {
        Pattern ownerId = Pattern.compile(Long.toString(owner), Pattern.LITERAL);
        for (Document document : documents) {
            if (document.type() == type
                    && mentions(document, ownerId)
                    && mentions(document, word)
                    && parse(document).get("m_GameObject").fileId() == owner) {
                return Optional.of(document);
            }
        }
        return Optional.empty();
    }

    /** The fields under the document's one key. */
    Yaml parse(Document document) throws BadInputException {
        String body = text.substring(document.start(), document.end());
        try {
            LoadSettings settings =
                    LoadSettings.builder().setCodePointLimit(body.length() + 1).build();
            Yaml root = new Yaml(new Compose(settings).composeString(body).orElse(null), body, document.start());
            return root.keys().isEmpty() ? root : root.get(root.keys().get(0));
        } catch (YamlEngineException | StackOverflowError e) {
            throw complaint(
                    document.start(),
                    "This object is damaged or cut off. Look for a merge conflict, or save the file again from Unity.");
        }
    }

    BadInputException complaint(int offset, String message) {
        return new BadInputException(
                path + ", line " + (text.substring(0, offset) + ".").lines().count() + ": " + message);
    }

    byte[] encode(String edited) {
        return edited.getBytes(charset);
    }
}
