package dev.footwork.engines.conformance;

import dev.footwork.files.Library;
import java.util.ArrayList;
import java.util.List;

/** Which scenes are played with which settings. */
final class Cases {
    private static final List<Integer> RATES = List.of(30, 60, 120);

    private static final List<String> MOVERS = List.of(
            "acrobat", "acrobat timing.integration=jumpThenGravity", "acrobat legs.model=spring walk.model=smoothed");

    /** One for each walk model, for each way of timing, and for the moves. */
    private static final List<String> SURFERS =
            List.of("crouch", "acrobat", "third-person", "rigidbody", "kenney-platformer", "quake", "unreal-template");

    /** A scene's name, and a tuning that tries settings which no built-in preset tries in any scene. */
    private static final String TUNED = """
            medley: impulse jump.hold=lighten jump.holdGravityScale=0.4 gravity.maxFallSpeed=4 walk.stickExponent=2
            medley: impulse jump.hold=cut jump.releaseFactor=0.1 gravity.apexScale=0.4 gravity.apexSpeed=3.3
            medley: impulse gravity.airDrag=3 gravity.airDragFade=2 turn.smoothTime=0.3 jump.airJumps=1
            medley: impulse walk.model=force walk.friction=0.9 turn.model=blend turn.smoothing=0.95
            medley: impulse walk.model=smoothed walk.changeRate=4 turn.model=look walk.backwardFactor=0.5
            medley: crouch walk.model=drag walk.drag=5 jump.pushOffDamping=4 legs.damping=9
            medley: third-person walk.coasts=false
            chute: impulse walk.analogStick=false
            hops: impulse jump.bufferTime=0.3 jump.bufferNeedsHold=true jump.height=1.6
            hops: impulse jump.hold=sustain jump.extraHeight=0.3 jump.cooldown=0.4 walk.sprintSpeed=11
            hops: crouch jump.repeatable=false jump.crouchDepth=0.3 jump.crouchAcceleration=80
            late jump: impulse jump.coyoteTime=0.01
            drop: impulse-soft legs.travel=0.3
            drop: third-person ground.stickSpeed=0.5 ground.probeReach=0.5
            seam: third-person
            oblique wall: impulse walk.wallBraking=true
            oblique wall: third-person ground.probeRadius=0.6
            square corner: impulse body.radius=0.42 body.skin=0.09
            ceiling: impulse body.height=1.5
            step: impulse body.stepHeight=0.1
            stairs down: impulse body.snapDistance=0
            ramp: impulse body.slopeLimit=25
            jump on a ramp: impulse jump.slopeTilt=1 walk.uphillSlowdown=0.8
            60 degrees: impulse jump.fromSlide=true jump.steepTilt=0.9
            chute: impulse slide.model=steered slide.speedControl=0.9
            slalom: impulse slide.model=steered slide.sideControl=0.3
            shuttle: impulse platform.transfer=none
            shuttle: impulse platform.transfer=initial
            turntable: impulse platform.transfer=locked
            off a ladder: impulse ladder.speed=1.7 ladder.jumpSpeed=7
            swim: impulse swim.speed=3.1 swim.drag=5 swim.buoyancy=1.6 swim.exitHeight=0.9
            water in pieces: impulse swim.buoyancy=6
            mashing jump: impulse swim.buoyancy=2.3 jump.airJumps=1
            short ladder: rigidbody
            dashes: acrobat dash.time=0.13 dash.cooldown=0.1 timing.integration=jumpThenGravity
            dashes: acrobat dash.bufferTime=0.02
            dash off an edge: acrobat dash.airDashes=2
            wall slide: acrobat wall.coyoteTime=0.01
            kick over a ramp: acrobat legs.model=spring walk.model=smoothed timing.tickRate=30
            pull-up: acrobat timing.integration=gravityThenJump
            dash after a turn: acrobat turn.model=look
            medley: quake walk.groundFriction=2 walk.stopSpeed=5
            pad: quake walk.airWishCap=0.76 walk.airAcceleration=81
            medley: quake timing.integration=exact timing.tickRate=60
            medley: impulse walk.model=quake walk.acceleration=52 walk.groundFriction=12 walk.stopSpeed=3.8
            medley: unreal-template walk.brakingFactor=0.3 walk.airFriction=2 turn.rate=200 jump.height=0.9
            medley: unreal-template timing.integration=exact jump.height=0.9
            medley: kenney-platformer timing.integration=exact
            gap: unreal-template jump.hold=sustain jump.extraHeight=0.43
            chute: unreal-template walk.minSpeed=4
            belt: unreal-template walk.airDeceleration=1
            belt: impulse platform.transfer=locked
            belt up a ramp: impulse platform.transfer=none
            ice: rigidbody
            ice: classic-fps
            ice: kenney-platformer
            slide on to ice: acrobat
            """;

    private Cases() {}

    /**
     * Every scene once at each rate, with the presets and the kinds of collider taking turns; each scene of the moves
     * and of the surfaces twice; and the tuned cases.
     */
    static List<Case> quick() {
        List<Case> cases = new ArrayList<>(tuned());
        for (Scene scene : Scenes.ALL) {
            for (int rate : RATES) {
                int turn = Math.floorMod(scene.name().hashCode() + RATES.indexOf(rate), Library.PRESETS.size());
                cases.add(at(turn % 2 == 0 ? scene : scene.asMesh(), Library.PRESETS.get(turn), rate));
            }
            cases.add(Case.of(scene, "impulse"));
        }
        for (Scene scene : MoveScenes.ALL) {
            int rate = Math.floorMod(scene.name().hashCode(), 2) == 0 ? 30 : 120;
            cases.addAll(List.of(at(scene, "acrobat", 60), at(scene.asMesh(), "acrobat", rate)));
        }
        for (int i = 0; i < SurfaceScenes.ALL.size(); i++) {
            Scene scene = SurfaceScenes.ALL.get(i);
            cases.addAll(List.of(Case.of(scene, "impulse"), at(scene.asMesh(), SURFERS.get(i % SURFERS.size()), 30)));
        }
        return cases;
    }

    /** Every scene with every built-in preset at every rate; and the tuned cases. */
    static List<Case> all() {
        List<Case> cases = new ArrayList<>(tuned());
        for (Scene scene : Scenes.ALL) {
            if (!scene.hasPlatforms() && scene.volumes().isEmpty()) {
                cases.addAll(List.of(
                        Case.of(scene.farAway(), "impulse"),
                        Case.of(scene.farAway().asMesh(), "crouch")));
            }
        }
        cases.addAll(everyWay(Scenes.ALL, Library.PRESETS));
        cases.addAll(everyWay(MoveScenes.ALL, MOVERS));
        cases.addAll(everyWay(SurfaceScenes.ALL, SURFERS));
        return cases;
    }

    /** Each scene with each tuning, at every rate. The two kinds of collider take turns. */
    private static List<Case> everyWay(List<Scene> scenes, List<String> tunings) {
        List<Case> cases = new ArrayList<>();
        for (Scene scene : scenes) {
            for (String tuning : tunings) {
                RATES.forEach(rate -> cases.add(at(cases.size() % 2 == 0 ? scene : scene.asMesh(), tuning, rate)));
            }
        }
        return cases;
    }

    private static List<Case> tuned() {
        return TUNED.lines()
                .map(line -> line.split(": "))
                .map(parts -> Case.of(Scenes.named(parts[0]), parts[1]))
                .toList();
    }

    private static Case at(Scene scene, String preset, int rate) {
        return Case.of(scene, preset + " timing.tickRate=" + rate);
    }
}
