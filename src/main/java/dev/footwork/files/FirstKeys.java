package dev.footwork.files;

import java.util.Set;

/**
 * The settings that every release of the library and the runtimes knows. A saved preset always lists them.
 *
 * <p>This list never grows. Any other setting is saved only when it differs from its default, so a game that was built
 * on an older release, and would refuse the unknown key, still opens every preset that does not use it.
 */
final class FirstKeys {
    static final Set<String> ALL = Set.of("""
            gravity.acceleration gravity.fallScale gravity.apexScale gravity.apexSpeed gravity.maxFallSpeed
            gravity.airDrag gravity.airDragFade
            jump.model jump.height jump.crouchAcceleration jump.crouchDepth jump.pushOffDamping jump.repeatable
            jump.hold jump.extraHeight jump.holdGravityScale jump.releaseFactor jump.bufferTime jump.bufferNeedsHold
            jump.coyoteTime jump.cooldown jump.airJumps jump.fromSlide jump.slopeTilt jump.steepTilt jump.relaunch
            legs.model legs.stiffness legs.damping legs.travel
            walk.model walk.speed walk.sprintSpeed walk.acceleration walk.deceleration walk.airAcceleration
            walk.changeRate walk.friction walk.drag walk.stickExponent walk.backwardFactor walk.uphillSlowdown
            walk.wallBraking
            turn.model turn.smoothTime turn.smoothing
            slide.model slide.speedControl slide.sideControl
            platform.transfer
            ladder.speed ladder.jumpSpeed
            swim.speed swim.drag swim.buoyancy swim.exitHeight
            body.height body.radius body.skin body.eyeHeight body.stepHeight body.slopeLimit body.snapDistance
            ground.probe ground.probeReach ground.probeRadius ground.stickSpeed
            timing.tickRate timing.integration
            camera.mode camera.distance camera.targetHeight camera.followTime camera.verticalFollowTime
            camera.fieldOfView camera.minPitch camera.maxPitch camera.sensitivity camera.stickSensitivity
            camera.lookSmoothing camera.upSmoothing
            animation.freeFall animation.fallTimeout
            """.split("\\s+"));

    private FirstKeys() {}
}
