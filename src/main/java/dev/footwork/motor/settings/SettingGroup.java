package dev.footwork.motor.settings;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The settings whose keys share a first part, in the order of their declarations. */
public final class SettingGroup {
    private final String key;
    private final String title;
    private final List<Setting<?>> settings = new ArrayList<>();

    public SettingGroup(String key, String title) {
        this.key = key;
        this.title = title;
    }

    public String key() {
        return key;
    }

    public String title() {
        return title;
    }

    public List<Setting<?>> settings() {
        return Collections.unmodifiableList(settings);
    }

    public Declaration declare(String name, String label) {
        return new Declaration(name, label);
    }

    /** A setting being declared. Giving it a default finishes it and adds it to the group. */
    public final class Declaration {
        private final String name;
        private final String label;
        private String feel = "";
        private Condition condition = Condition.ALWAYS;
        private Range legal = new Range(0, 1);
        private Range slider = legal;
        private boolean prominent;

        private Declaration(String name, String label) {
            this.name = name;
            this.label = label;
        }

        public Declaration feel(String sentence) {
            feel = sentence;
            return this;
        }

        public Declaration prominent() {
            prominent = true;
            return this;
        }

        public Declaration when(Condition applies) {
            condition = applies;
            return this;
        }

        public Declaration legal(double min, double max) {
            legal = new Range(min, max);
            return slider(min, max);
        }

        public Declaration slider(double min, double max) {
            slider = new Range(min, max);
            return this;
        }

        public NumberSetting byDefault(double value, Unit unit) {
            return add(new NumberSetting(about(), unit, value, legal, slider));
        }

        public FlagSetting byDefault(boolean value) {
            return add(new FlagSetting(about(), value));
        }

        public <E extends Enum<E>> ChoiceSetting<E> byDefault(E value) {
            return add(new ChoiceSetting<>(about(), value));
        }

        private Setting.About about() {
            return new Setting.About(key, name, label, feel, condition, prominent);
        }

        private <S extends Setting<?>> S add(S setting) {
            settings.add(setting);
            return setting;
        }
    }
}
