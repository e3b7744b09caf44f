package dev.footwork.workbench.model.effect;

import dev.footwork.mover.Support;
import dev.footwork.replay.Moment;
import java.util.Optional;

/** What a designer calls a piece of the motion. */
enum Part {
    TAKE_OFF("take-off"),
    RISE("rise"),
    FALL("fall"),
    LANDING("landing"),
    RUN("run"),
    AIR_SPEED("air speed"),
    TURN("turn"),
    SLIDE("slide"),
    CLIMB("climb"),
    SWIM("swim"),
    DASH("dash"),
    WALL_SLIDE("wall slide"),
    LEDGE("pull-up"),
    DUCK("duck"),
    DUCK_SLIDE("duck slide"),
    GLIDE("glide"),
    /** The body's rise and fall over feet that stay on the ground. */
    BOB("body's bob");

    private final String label;

    Part(String label) {
        this.label = label;
    }

    String label() {
        return label;
    }

    /** The part that a change of the motion along up belongs to. */
    static Part upAndDown(Moment moment) {
        return ofMove(moment).orElseGet(() -> ofPhase(moment));
    }

    /** The same for the motion across up. */
    static Part across(Moment moment) {
        return ofMove(moment).orElseGet(() -> ofSupport(moment));
    }

    /** A duck changes the motion only on the ground. */
    private static Optional<Part> ofMove(Moment moment) {
        return switch (moment.move()) {
            case NONE -> Optional.empty();
            case DASH -> Optional.of(DASH);
            case WALL_SLIDE -> Optional.of(WALL_SLIDE);
            case LEDGE -> Optional.of(LEDGE);
            case DUCK -> Optional.of(DUCK).filter(any -> moment.support() == Support.GROUND);
            case DUCK_SLIDE -> Optional.of(DUCK_SLIDE);
            case GLIDE -> Optional.of(GLIDE);
        };
    }

    private static Part ofPhase(Moment moment) {
        return switch (moment.phase()) {
            case CROUCH, PUSH -> TAKE_OFF;
            case RISE -> RISE;
            case FALL -> moment.support() == Support.SLIDE ? SLIDE : FALL;
            case LAND -> LANDING;
            case NONE -> moment.support() == Support.GROUND ? BOB : ofSupport(moment);
        };
    }

    private static Part ofSupport(Moment moment) {
        return switch (moment.support()) {
            case GROUND -> RUN;
            case SLIDE -> SLIDE;
            case AIR -> AIR_SPEED;
            case LADDER -> CLIMB;
            case WATER -> SWIM;
        };
    }
}
