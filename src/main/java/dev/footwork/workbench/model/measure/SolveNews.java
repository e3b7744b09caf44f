package dev.footwork.workbench.model.measure;

import dev.footwork.lab.Diagnosis;
import dev.footwork.lab.solve.Solution;
import dev.footwork.lab.trial.JumpTrial;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.presets.SettingWords;

/** What the status bar says of a solve. It runs trials, so it belongs on the solve's own thread. */
final class SolveNews {
    private SolveNews() {}

    static String of(Side side, Solution solution) {
        String changes = SettingWords.changes(solution.start(), solution.settings());
        if (changes.isEmpty()) {
            return "";
        }
        // Engine-style timing or air drag can part the apex from its setting, and the solver goes by the apex.
        boolean parted = solution.isMet()
                && solution.keepsTheJump()
                && blamesHeight(solution.settings())
                && !blamesHeight(solution.start());
        return "%s %s: %s.%s"
                .formatted(
                        solution.isMet() ? "Solved" : "Changed",
                        side,
                        changes,
                        parted ? " The apex is right, despite the warning on Height." : "");
    }

    private static boolean blamesHeight(Settings settings) {
        return Diagnosis.of(settings, JumpTrial.held(settings)).stream()
                .anyMatch(warning -> warning.setting().equals(JumpSettings.HEIGHT));
    }
}
