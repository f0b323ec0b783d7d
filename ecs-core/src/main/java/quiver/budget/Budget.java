package quiver.budget;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.internal.text.Spelling;
import quiver.stats.Cost;
import quiver.stats.FrameStats;
import quiver.stats.Preloader;
import quiver.world.QuiverWorld;

/**
 * Limits on what frames, systems and groups may cost.
 *
 * <pre>{@code
 * Budget.parse("""
 *         frame.allocatedBytes = 0
 *         systems.Drift.p99Millis = 2
 *         """).assertHolds(world);
 * }</pre>
 *
 * <p>A figure that equals its limit passes. A debug-only system is a breach of {@code allowDebugSystems = false} even
 * while it is disabled. {@code heapGrowthBytes} forces a full collection before and after the frames, and those two do not
 * count as {@code collections}. A budget's file can be at most 256 KiB.
 *
 * <p>Some code allocates when it first runs, so the warm-up must reach it: a lambda, a record's {@code equals} or {@code
 * hashCode}, a native method, a {@code VarHandle}, and a static initialiser that touches other classes. Method handles
 * allocate again within their first 128 calls, and on JDK 25 so does reflection.
 *
 * <p>Immutable. Checking allocates, so do it after the frames and not in one. A budget that is malformed, or names a
 * system or group that the world lacks, throws {@link IllegalArgumentException} with the line and a suggestion.
 */
public final class Budget {
    private static final int USUAL_FRAMES = 600;

    private final List<Limit> limits;
    private final @Nullable String debugBan;

    Budget(List<Limit> limits, @Nullable String debugBan) {
        this.limits = List.copyOf(limits);
        this.debugBan = debugBan;
    }

    public static Budget read(Path file) throws IOException {
        return new BudgetParser(file.toString()).parse(BudgetParser.textOf(file));
    }

    public static Budget parse(String toml) {
        return new BudgetParser("budget").parse(toml);
    }

    /** Runs 600 frames of warm-up and measures 600 more. See {@link #assertHolds(QuiverWorld, int, int, Runnable)}. */
    public void assertHolds(QuiverWorld world) {
        assertHolds(world, USUAL_FRAMES, USUAL_FRAMES, world::process);
    }

    /**
     * Runs and measures a world, and throws an {@link AssertionError} that lists each broken limit.
     *
     * <p>The frames are measured once, after {@linkplain Preloader preloading}, and every byte in them counts. Measure
     * at least as many frames as the world has run before, so that a list that keeps growing has to grow in them.
     *
     * @param frame runs one frame of the world, after any input that it needs
     */
    public void assertHolds(QuiverWorld world, int warmupFrames, int frames, Runnable frame) {
        if (warmupFrames < 0 || frames < 1) {
            throw new IllegalArgumentException("Give 0 or more frames of warm-up, and 1 or more to measure.");
        }
        FrameStats stats = FrameStats.record(world);
        checkNames(stats);
        // Loading classes can make the JVM discard compiled code, so most of it is better done before the warm-up.
        Preloader.preload(world);
        repeat(warmupFrames, frame);
        BudgetWatch watch = watch(stats);
        repeat(frames, frame);
        List<Breach> breaches = watch.breaches();
        if (!breaches.isEmpty()) {
            throw new AssertionError(breaches.stream()
                    .map(Breach::message)
                    .collect(Collectors.joining("\n  ", "Over budget in " + frames + " frames:\n  ", "")));
        }
    }

    /** {@linkplain FrameStats#endWarmup Ends the warm-up} and starts measuring, for a game that runs its own loop. */
    public BudgetWatch watch(FrameStats stats) {
        checkNames(stats);
        return new BudgetWatch(this, stats, limits.stream().anyMatch(limit -> limit.metric() == Metric.HEAP_GROWTH));
    }

    /** Refuses a budget that names an unknown system or group, so that a command can do so before a long run. */
    public void checkNames(FrameStats stats) {
        for (Limit limit : limits) {
            if (limit.scope() == Scope.SYSTEM || limit.scope() == Scope.GROUP) {
                boolean ofGroup = limit.scope() == Scope.GROUP;
                List<String> names = (ofGroup ? stats.groups() : parts(stats))
                        .stream().map(Cost::name).toList();
                if (!names.contains(limit.name())) {
                    throw new IllegalArgumentException(
                            limit.place() + ": the world has no " + (ofGroup ? "group " : "system ") + limit.name()
                                    + ". " + Spelling.advice(limit.name(), names));
                }
            }
        }
    }

    /** The limits that these figures break; empty if the budget holds. */
    public List<Breach> check(FrameStats stats, HeapUse heap) {
        checkNames(stats);
        if (stats.frame().frames() == 0) {
            throw new IllegalArgumentException("No frame was measured, so the budget cannot be checked.");
        }
        LimitChecker checker = new LimitChecker(stats.frame(), parts(stats), heap);
        if (debugBan != null) {
            checker.banDebugSystems(stats.labels(), debugBan);
        }
        for (Limit limit : limits) {
            subjects(limit, stats).forEach(cost -> checker.compare(cost, limit));
        }
        return checker.breaches();
    }

    private Stream<Cost> subjects(Limit limit, FrameStats stats) {
        return switch (limit.scope()) {
            case FRAME -> Stream.of(stats.frame());
            case EACH_SYSTEM ->
                stats.systems().stream()
                        .filter(system -> limits.stream().noneMatch(own -> own.overrides(limit, system)));
            case SYSTEM -> parts(stats).stream().filter(part -> part.name().equals(limit.name()));
            case GROUP -> stats.groups().stream().filter(group -> group.name().equals(limit.name()));
        };
    }

    private static List<Cost> parts(FrameStats stats) {
        return Stream.concat(stats.systems().stream(), Stream.of(stats.upkeep()))
                .toList();
    }

    private static void repeat(int times, Runnable frame) {
        for (int i = 0; i < times; i++) {
            frame.run();
        }
    }
}
