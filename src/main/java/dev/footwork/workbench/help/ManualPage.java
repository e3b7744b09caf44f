package dev.footwork.workbench.help;

import java.net.URI;
import java.net.URL;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/**
 * A page of the manual, which the jar holds as Markdown.
 *
 * @param address relative to the project's root, with the anchor of a heading if the page should open there
 */
record ManualPage(URI address) {
    /** The first page, which links to all the others. */
    static final ManualPage FRONT = new ManualPage(URI.create("README.md"));

    private static final String FOLDER = "manual/";

    Node parse() {
        return Parser.builder()
                .extensions(List.of(TablesExtension.create()))
                .build()
                .parse(Bundle.text(FOLDER + address.getPath()));
    }

    /** The page that a link on this one leads to, if it is part of the manual. */
    Optional<ManualPage> follow(String link) {
        URI target = address.resolve(link);
        return file(link).filter(any -> target.getPath().endsWith(".md")).map(any -> new ManualPage(target));
    }

    /** The bundled file that a link on this page names. Nothing is ever fetched from elsewhere. */
    Optional<URL> file(String link) {
        URI target = address.resolve(link);
        return target.isAbsolute()
                ? Optional.empty()
                : Optional.ofNullable(ManualPage.class.getResource(FOLDER + target.getPath()));
    }

    Optional<String> anchor() {
        return Optional.ofNullable(address.getFragment());
    }

    /** The anchor that Markdown sites give to a heading, which is what the pages' links use. */
    static String anchorOf(String heading) {
        return heading.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N} -]", "")
                .replace(' ', '-');
    }

    static Stream<Node> childrenOf(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext);
    }

    /** A node's words without their markup. */
    static String wordsOf(Node node) {
        if (node instanceof Text text) {
            return text.getLiteral();
        }
        if (node instanceof Code code) {
            return code.getLiteral();
        }
        return node instanceof SoftLineBreak
                ? " "
                : childrenOf(node).map(ManualPage::wordsOf).collect(Collectors.joining());
    }
}
