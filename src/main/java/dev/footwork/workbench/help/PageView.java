package dev.footwork.workbench.help;

import dev.footwork.motor.settings.Range;
import dev.footwork.workbench.style.Views;
import java.net.URL;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.AccessibleRole;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.StrongEmphasis;

/** Lays a page of the manual out as a column of controls. */
final class PageView {
    /** In pixels. It fits the window at its least width. */
    private static final double WIDEST_PICTURE = 720;

    /** A column's share of a table follows the length of its longest cell, within these many letters. */
    private static final Range COLUMN_LETTERS = new Range(12, 70);

    private static final double COLUMN_MARGIN_LETTERS = 4;

    final VBox root;

    private final ManualPage page;
    private final Consumer<ManualPage> open;
    private final Map<String, Region> headings = new HashMap<>();

    PageView(ManualPage page, Consumer<ManualPage> open) {
        this.page = page;
        this.open = open;
        root = column(page.parse());
        root.getStyleClass().add("manual-page");
    }

    /** The heading at which the page should open. */
    Optional<Region> start() {
        return page.anchor().map(headings::get);
    }

    private VBox column(Node parent) {
        VBox column = new VBox();
        column.getStyleClass().add("stack");
        ManualPage.childrenOf(parent)
                .filter(child -> !(child instanceof HtmlBlock))
                .forEach(child -> column.getChildren().add(block(child)));
        return column;
    }

    private Region block(Node node) {
        if (node instanceof Heading heading) {
            TextFlow flow = flow(heading, "heading-" + heading.getLevel());
            headings.putIfAbsent(ManualPage.anchorOf(ManualPage.wordsOf(heading)), flow);
            return flow;
        }
        if (node instanceof FencedCodeBlock code) {
            return listing(code.getLiteral().stripTrailing());
        }
        if (node instanceof TableBlock) {
            return table(node);
        }
        if (node instanceof ListItem item) {
            return item(item);
        }
        return node instanceof Paragraph ? flow(node, "prose") : column(node);
    }

    private HBox item(ListItem item) {
        long before = Stream.iterate(item.getPrevious(), Objects::nonNull, Node::getPrevious)
                .count();
        String mark = item.getParent() instanceof OrderedList list ? (list.getMarkerStartNumber() + before) + "." : "•";
        VBox body = column(item);
        HBox.setHgrow(body, Priority.ALWAYS);
        return new HBox(Views.label(mark, "bullet"), body);
    }

    private static Label listing(String code) {
        Label label = Views.label(code, "listing");
        label.setContextMenu(new ContextMenu(Views.item(
                "Copy", () -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, code)))));
        return label;
    }

    private GridPane table(Node table) {
        List<List<Node>> rows = ManualPage.childrenOf(table)
                .flatMap(ManualPage::childrenOf)
                .map(row -> ManualPage.childrenOf(row).toList())
                .toList();
        GridPane grid = new GridPane();
        for (int row = 0; row < rows.size(); row++) {
            for (Node cell : rows.get(row)) {
                grid.addRow(row, flow(cell, row == 0 ? "table-head" : "table-entry"));
            }
        }
        double[] letters = IntStream.range(0, rows.get(0).size())
                .mapToDouble(index -> lettersIn(rows, index))
                .toArray();
        for (double share : letters) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(100 * share / Arrays.stream(letters).sum());
            grid.getColumnConstraints().add(column);
        }
        return grid;
    }

    private static double lettersIn(List<List<Node>> rows, int column) {
        int longest = rows.stream()
                .mapToInt(row -> ManualPage.wordsOf(row.get(column)).length())
                .max()
                .orElse(0);
        return COLUMN_LETTERS.clamp(longest) + COLUMN_MARGIN_LETTERS;
    }

    private TextFlow flow(Node parent, String styleClass) {
        TextFlow flow = new TextFlow();
        flow.getStyleClass().add(styleClass);
        ManualPage.childrenOf(parent).forEach(child -> {
            if (child instanceof Image image) {
                page.file(image.getDestination())
                        .ifPresent(file -> flow.getChildren().add(picture(file)));
            } else {
                flow.getChildren().add(words(child));
            }
        });
        return flow;
    }

    private Text words(Node node) {
        Text text = new Text(ManualPage.wordsOf(node));
        text.getStyleClass().add(node instanceof Code ? "code" : node instanceof StrongEmphasis ? "strong" : "plain");
        if (node instanceof Link link) {
            page.follow(link.getDestination()).ifPresent(target -> makeLink(text, target));
        }
        return text;
    }

    /** A {@code Hyperlink} would not wrap with the words around it. */
    private void makeLink(Text text, ManualPage target) {
        text.getStyleClass().setAll("link");
        text.setAccessibleRole(AccessibleRole.HYPERLINK);
        text.setFocusTraversable(true);
        text.setOnMouseClicked(event -> open.accept(target));
        text.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                open.accept(target);
            }
        });
    }

    private static ImageView picture(URL file) {
        ImageView view = new ImageView(file.toExternalForm());
        view.setPreserveRatio(true);
        view.setFitWidth(Math.min(WIDEST_PICTURE, view.getImage().getWidth()));
        return view;
    }
}
