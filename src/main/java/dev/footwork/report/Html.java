package dev.footwork.report;

import dev.footwork.files.PresetFile;
import dev.footwork.files.text.TextFiles;
import dev.footwork.lab.Warning;
import dev.footwork.motor.settings.Preset;
import dev.footwork.report.chart.Picture;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.commons.text.StringSubstitutor;

/** Builds parts of self-contained pages. Any text that comes from a user must go through {@link #escape}. */
final class Html {
    private Html() {}

    /** Fills in a template from this class's resources. Any template may include the shared style sheet. */
    static String fill(String template, Map<String, String> parts) {
        return new StringSubstitutor(
                        key -> key.equals("style") ? TextFiles.resource(Html.class, "page.css") : parts.get(key))
                .setDisableSubstitutionInValues(true)
                .replace(TextFiles.resource(Html.class, template));
    }

    /** Embeds a picture as an image, so that its ids cannot clash with the page's and it cannot run scripts. */
    static String image(Picture picture, String description) {
        String data = Base64.getEncoder().encodeToString(picture.svg().getBytes(StandardCharsets.UTF_8));
        return "<img alt=\"" + description + "\" src=\"data:image/svg+xml;base64," + data + "\">\n";
    }

    static String row(boolean stands, String title, String meaning, List<String> cells) {
        return "<tr%s><th scope=\"row\">%s<small>%s</small></th>%s</tr>"
                .formatted(
                        stands ? " class=\"differs\"" : "",
                        escape(title),
                        escape(meaning),
                        cells.stream()
                                .map(cell -> "<td>" + escape(cell) + "</td>")
                                .collect(Collectors.joining()));
    }

    static String warnings(List<Warning> warnings) {
        return join(warnings.stream().map(warning -> "<p class=\"warning\">" + escape(warning.text()) + "</p>"));
    }

    static String presetFile(String summary, Preset preset) {
        return "<details><summary>%s</summary><pre>%s</pre></details>\n"
                .formatted(summary, escape(PresetFile.toJson(preset.withSchema(Optional.empty()))));
    }

    static String join(Stream<String> parts) {
        return parts.collect(Collectors.joining("\n"));
    }

    static String escape(String text) {
        return StringEscapeUtils.escapeXml10(text);
    }
}
