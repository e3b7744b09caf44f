package dev.footwork.lab.reach;

import dev.footwork.motor.Motor;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** Plays independent jobs on several threads, each with a motor of its own. */
final class Crew implements AutoCloseable {
    private final ForkJoinPool pool;
    private final ThreadLocal<Motor> motors;

    Crew(int threads, Supplier<Motor> maker) {
        pool = new ForkJoinPool(threads);
        motors = ThreadLocal.withInitial(maker);
    }

    /** The results are in the order of the jobs, whichever thread had each. */
    <J, R> List<R> play(List<J> jobs, BiFunction<J, Motor, R> work) {
        return pool.submit(() -> jobs.parallelStream()
                        .map(job -> work.apply(job, motors.get()))
                        .toList())
                .join();
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
