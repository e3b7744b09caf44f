package dev.footwork.engines.runtime;

import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.FlagSetting;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.Unit;
import dev.footwork.motor.settings.groups.Catalogue;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Writes the settings' declarations as a runtime's classes, so that no default or range is typed twice. */
final class SettingsCode {
    private SettingsCode() {}

    /** A class for each group, and a table of what is legal: a range for a number, and otherwise every value. */
    static String gdScript() {
        StringBuilder code = new StringBuilder("""
                ## The settings and their defaults. Footwork writes this file, so do not edit it.

                const LEGAL := {
                """);
        Catalogue.ALL.forEach(setting -> code.append("\t\"%s\": [%s],\n".formatted(setting.key(), legal(setting))));
        code.append("}\n\n");
        Catalogue.GROUPS.forEach(group -> code.append("var %s := %s.new()\n".formatted(group.key(), className(group))));
        for (SettingGroup group : Catalogue.GROUPS) {
            code.append("\n\nclass %s:\n".formatted(className(group)));
            for (Setting<?> setting : group.settings()) {
                code.append("\t## %s\n\tvar %s: %s = %s\n"
                        .formatted(
                                summary(setting),
                                setting.about().name(),
                                typeOf(setting, "float", "String"),
                                defaultOf(setting)));
            }
        }
        return code.toString();
    }

    /** The same as the generated half of the class Preset, with a method that reads and checks each value. */
    static String cSharp() {
        StringBuilder code = new StringBuilder("""
                // The settings and their defaults. Footwork writes this file, so do not edit it.
                using System;

                namespace Footwork
                {
                    public sealed partial class Preset
                    {
                """);
        Catalogue.GROUPS.forEach(group ->
                code.append("        public %1$s %2$s = new %1$s();\n".formatted(className(group), group.key())));
        code.append("\n        void ReadFrom(Core.PresetReader reader)\n        {\n");
        Catalogue.ALL.forEach(setting -> code.append("            reader.Read(\"%1$s\", ref %1$s%2$s);\n"
                .formatted(setting.key(), setting instanceof FlagSetting ? "" : ", " + legal(setting))));
        code.append("        }\n");
        Catalogue.GROUPS.forEach(group -> code.append(cSharpClass(group)));
        return code.append("    }\n}\n").toString();
    }

    private static String cSharpClass(SettingGroup group) {
        String fields = group.settings().stream()
                .map(setting -> "/// <summary>%s</summary>\npublic %s %s = %s;\n"
                        .formatted(
                                summary(setting),
                                typeOf(setting, "double", "string"),
                                setting.about().name(),
                                defaultOf(setting)))
                .collect(Collectors.joining());
        return "\n"
                + "[Serializable]\npublic sealed class %s\n{\n%s}"
                        .formatted(className(group), fields.indent(4))
                        .indent(8);
    }

    /** The group "legs" has the class LegSettings. */
    private static String className(SettingGroup group) {
        return StringUtils.capitalize(group.key().replaceFirst("s$", "")) + "Settings";
    }

    private static String summary(Setting<?> setting) {
        String unit = setting instanceof NumberSetting number ? number.unit().symbol() : "";
        return setting.about().label() + (unit.isEmpty() ? "" : " (" + unit + ")");
    }

    private static String typeOf(Setting<?> setting, String real, String text) {
        if (setting instanceof NumberSetting number) {
            return number.unit() == Unit.COUNT ? "int" : real;
        }
        return setting instanceof FlagSetting ? "bool" : text;
    }

    private static String defaultOf(Setting<?> setting) {
        String text = Settings.DEFAULTS.text(setting);
        return setting instanceof ChoiceSetting ? '"' + text + '"' : text;
    }

    private static String legal(Setting<?> setting) {
        if (setting instanceof NumberSetting number) {
            return number.format(number.legal().min()) + ", "
                    + number.format(number.legal().max());
        }
        return setting instanceof ChoiceSetting<?> choice
                ? choice.choices().stream().map(ChoiceSetting::spell).collect(Collectors.joining("\", \"", "\"", "\""))
                : "true, false";
    }
}
