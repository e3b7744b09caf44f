package dev.footwork.lab.reach;

import dev.footwork.geometry.Angles;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.Trials;
import dev.footwork.lab.trial.Pace;
import dev.footwork.lab.trial.RunTrial;
import dev.footwork.lab.trial.Tactics;
import dev.footwork.lab.trial.Technique;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.motor.settings.groups.WalkSettings;
import java.util.List;
import java.util.stream.Stream;

/** What the search has to know of a preset. It is all measured before the search starts, and never changes. */
final class Abilities {
    final Settings settings;
    final PressWindow window;

    /** The highest step in metres, and the steepest slope as a rise over a run, that can surely be walked up. */
    final double highestStep;

    final double steepestGrade;

    /** The metres that a halt takes, for each metre a second. */
    final double skidSeconds;

    /** The seconds that a sluggish character may take to make any headway. */
    final double startSeconds;

    private final List<Skill> skills;

    Abilities(Settings settings, PressWindow window) {
        this.settings = settings;
        this.window = window;
        Trials trials = new Trials(settings, window);
        RunTrial run = trials.run(Pace.WALK);
        highestStep = orZero(trials.walkway().highestStep());
        steepestGrade = Angles.tan(orZero(trials.walkway().steepestSlope()));
        skidSeconds = orZero(run.stopDistance() / run.topSpeed);
        startSeconds = orZero(run.timeToTopSpeed) / 2;
        skills = techniques()
                .map(technique -> new Skill(trials, technique, settings))
                .toList();
    }

    /** The ways to jump, from the one that asks least of a player. */
    List<Skill> skills() {
        return skills;
    }

    /** Those with no air jump and no move. */
    List<Skill> plainSkills() {
        return skills.stream().filter(Skill::isPlain).toList();
    }

    List<Skill> aidedSkills() {
        return skills.stream().filter(skill -> !skill.isPlain()).toList();
    }

    boolean ducks() {
        return MoveSwitch.DUCK.isOn(settings);
    }

    /** The most metres that any jump could cover, to land so much higher. */
    double range(double rise) {
        double furthest = Double.NEGATIVE_INFINITY;
        for (Skill skill : skills) {
            furthest = Math.max(furthest, skill.range(rise));
        }
        return furthest;
    }

    /** A plain jump at each pace, and then at the faster pace with air jumps, with each move, and with them all. */
    private Stream<Technique> techniques() {
        boolean sprints = settings.get(WalkSettings.SPRINT_SPEED) > settings.get(WalkSettings.SPEED);
        Pace fastest = sprints ? Pace.SPRINT : Pace.WALK;
        List<Technique.AirJumps> uses = settings.get(JumpSettings.AIR_JUMPS) > 0
                ? List.of(Technique.AirJumps.FOR_HEIGHT, Technique.AirJumps.FOR_DISTANCE)
                : List.of(Technique.AirJumps.UNUSED);
        Stream<Technique> aided = Stream.concat(Stream.of(Tactics.NONE), Tactics.fewFor(settings).stream())
                .flatMap(tactics -> uses.stream().map(use -> new Technique(fastest, use, tactics)));
        return Stream.concat(Stream.of(Technique.single(Pace.WALK), Technique.single(fastest)), aided)
                .distinct();
    }

    private static double orZero(double size) {
        return Double.isNaN(size) ? 0 : size;
    }
}
