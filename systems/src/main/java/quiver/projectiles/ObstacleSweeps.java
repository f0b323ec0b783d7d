package quiver.projectiles;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.actions.ActionQueue;
import quiver.collision.ColliderQueries;
import quiver.collision.Colliders;
import quiver.collision.Hit;
import quiver.parallel.PerWorker;
import quiver.parallel.RangeTask;
import quiver.parallel.Workers;

/**
 * Finds the obstacle that a flight's next step meets. That is the costly part of a step, and it changes nothing, so idle
 * threads do it ahead for all the steps that are due. Their answers count only while the obstacles stay as they were, and
 * so no result depends on the threads.
 */
final class ObstacleSweeps {
    private static final float CENTRE = 0.5f;

    /** How many ids are worth handing to another thread. It is a multiple of 64, so no two threads write one word. */
    private static final int RANGE_IDS = 1024;

    private static final int LEAST_STEPS = 512;

    /** Finding the due flights reads them all, which pays only if one in this many is due. */
    private static final int MOST_FLIGHTS_PER_STEP = 8;

    /** After a landing has changed the obstacles, and so wasted the answers, this many frames go without. */
    private static final int FRAMES_AFTER_WASTE = 120;

    private final Flights flights;
    private final ActionQueue actions;
    private final Hit hit = new Hit();
    private final RangeTask sweeping = this::sweepDue;
    private @Nullable Colliders obstacles;

    /** Null unless there are both obstacles and other threads. */
    private @Nullable PerWorker<Scratch> scratch;

    // Bit id % 64 of word id / 64 says that an entity's step has an answer, and that the answer is an obstacle.
    private long[] answered = {};
    private long[] blocked = {};
    private long[] obstacleByEntity = {};

    // Of the advance in progress.
    private long ticks;
    private boolean hasAnswers;
    private int changesAtSweep;

    private int framesToSkip;

    /** How many answers from ahead have been used: the measure that tests use. */
    long answersUsed;

    private record Scratch(ColliderQueries queries, Hit hit) {}

    ObstacleSweeps(Flights flights, ActionQueue actions) {
        this.flights = flights;
        this.actions = actions;
    }

    /** The workers are null until there is a world. */
    void setObstacles(@Nullable Colliders colliders, @Nullable Workers workers) {
        if (colliders != obstacles || scratch == null) {
            obstacles = colliders;
            hasAnswers = false;
            scratch = colliders == null || workers == null || workers.count() == 1
                    ? null
                    : workers.each(() -> new Scratch(colliders.newQueries(), new Hit()));
            cover(flights.table.arrays.capacity());
        }
    }

    @Nullable
    Colliders obstacles() {
        return obstacles;
    }

    /** Makes room for the ids below a capacity. */
    void cover(int ids) {
        if (scratch != null && ids > obstacleByEntity.length) {
            answered = Arrays.copyOf(answered, ids / Long.SIZE + 1);
            blocked = Arrays.copyOf(blocked, answered.length);
            obstacleByEntity = Arrays.copyOf(obstacleByEntity, ids);
        }
    }

    /** Call before the flights advance by some ticks, with the number of steps that their last advance took. */
    void begin(Workers workers, long ticksAhead, long lastSteps) {
        if (framesToSkip > 0) {
            framesToSkip--;
        } else if (scratch != null
                && obstacles != null
                && lastSteps >= Math.max(LEAST_STEPS, flights.count() / MOST_FLIGHTS_PER_STEP)
                && workers.hasIdleThreads()) {
            ticks = ticksAhead;
            workers.run(obstacleByEntity.length, RANGE_IDS, sweeping);
            changesAtSweep = obstacles.changeCount();
            hasAnswers = true;
        }
    }

    void end() {
        hasAnswers = false;
    }

    /** Call when an entity begins another flight. */
    void forget(int projectile) {
        if (hasAnswers) {
            answered[projectile / Long.SIZE] &= ~(1L << projectile);
        }
    }

    /** The obstacle between a projectile's tile and its next, or {@link Colliders#NONE}. Ask once for each step. */
    long firstObstacle(int projectile, long line) {
        if (obstacles == null) {
            return Colliders.NONE;
        }
        if (hasAnswers && obstacles.changeCount() != changesAtSweep) {
            hasAnswers = false;
            framesToSkip = FRAMES_AFTER_WASTE;
        }
        if (!hasAnswers || !isSet(answered, projectile)) {
            return sweep(obstacles, projectile, line, hit);
        }
        forget(projectile);
        answersUsed++;
        return isSet(blocked, projectile) ? obstacleByEntity[projectile] : Colliders.NONE;
    }

    private void sweepDue(int worker, int from, int to) {
        Scratch own = Objects.requireNonNull(scratch).get(worker);
        for (int first = from; first < to; first += Long.SIZE) {
            long due = dueAmong(first);
            long hits = 0;
            for (long rest = due; rest != 0; rest &= rest - 1) {
                int projectile = first + Long.numberOfTrailingZeros(rest);
                long obstacle = sweep(own.queries, projectile, actions.payload(flights.ticket(projectile)), own.hit);
                if (obstacle != Colliders.NONE) {
                    obstacleByEntity[projectile] = obstacle;
                    hits |= 1L << projectile;
                }
            }
            answered[first / Long.SIZE] = due;
            blocked[first / Long.SIZE] = hits;
        }
    }

    /** The due flights of 64 ids. A loop that does nothing else lets their cache misses overlap. */
    private long dueAmong(int first) {
        long due = 0;
        for (long rest = flights.word(first / Long.SIZE); rest != 0; rest &= rest - 1) {
            int projectile = first + Long.numberOfTrailingZeros(rest);
            long remaining = actions.remaining(flights.ticket(projectile));
            long isLater = (remaining | (ticks - remaining)) >>> (Long.SIZE - 1);
            due |= (isLater ^ 1) << projectile;
        }
        return due;
    }

    private long sweep(ColliderQueries queries, int projectile, long line, Hit into) {
        int step = flights.steps(projectile);
        boolean isStopped = queries.sweepPoint(
                flights.x(projectile, line, step) + CENTRE,
                flights.y(projectile, line, step) + CENTRE,
                flights.x(projectile, line, step + 1) + CENTRE,
                flights.y(projectile, line, step + 1) + CENTRE,
                into);
        return isStopped ? into.id() : Colliders.NONE;
    }

    private static boolean isSet(long[] bits, int entity) {
        return (bits[entity / Long.SIZE] >>> entity & 1) != 0;
    }
}
