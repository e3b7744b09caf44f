package dev.footwork.engines.runtime;

import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.groups.Catalogue;
import java.util.List;
import java.util.stream.Stream;

/**
 * The settings that both runtimes obey. A new setting is not claimed until it is listed here, and the tests refuse one
 * that is listed without a case that it changes.
 */
public final class Claims {
    public static final List<Setting<?>> ALL = Stream.of("""
            gravity.acceleration gravity.fallScale gravity.apexScale gravity.apexSpeed gravity.maxFallSpeed
            gravity.airDrag gravity.airDragFade
            jump.model jump.height jump.crouchAcceleration jump.crouchDepth jump.pushOffDamping jump.repeatable
            jump.hold jump.extraHeight jump.holdGravityScale jump.releaseFactor jump.bufferTime jump.bufferNeedsHold
            jump.coyoteTime jump.cooldown jump.airJumps jump.fromSlide jump.slopeTilt jump.steepTilt jump.relaunch
            legs.model legs.stiffness legs.damping legs.travel
            walk.model walk.speed walk.sprintSpeed walk.acceleration walk.deceleration walk.airAcceleration
            walk.changeRate walk.friction walk.drag walk.stickExponent walk.backwardFactor walk.uphillSlowdown
            walk.wallBraking walk.coasts walk.analogStick walk.groundFriction walk.stopSpeed walk.airWishCap
            walk.brakingFactor walk.airDeceleration walk.airFriction walk.minSpeed
            turn.model turn.smoothTime turn.smoothing turn.rate
            dash.distance dash.time dash.exitFactor dash.cooldown dash.airDashes dash.bufferTime
            wall.slideSpeed wall.jumpHeight wall.jumpSpeed wall.lockTime wall.coyoteTime
            ledge.reach ledge.climbTime
            duck.height duck.speed duck.slideDistance
            glide.fallSpeed glide.speed glide.acceleration
            slide.model slide.speedControl slide.sideControl
            platform.transfer
            ladder.speed ladder.jumpSpeed
            swim.speed swim.drag swim.buoyancy swim.exitHeight
            body.height body.radius body.skin body.stepHeight body.slopeLimit body.snapDistance
            ground.probe ground.probeReach ground.probeRadius ground.stickSpeed
            timing.integration
            """.split("\\s+"))
            .<Setting<?>>map(key -> Catalogue.find(key).orElseThrow())
            .toList();

    private Claims() {}
}
