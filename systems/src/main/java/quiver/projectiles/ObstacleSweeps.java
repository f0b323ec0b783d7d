package quiver.projectiles;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.actions.ActionQueue;
import quiver.collision.ColliderQueries;
import quiver.collision.Colliders;
import quiver.collision.Hit;
import quiver.parallel.PerWorker;
import quiver.parallel.RangeTask;
import quiver.parallel.Workers;
import quiver.world.Prefetcher;

/**
 * Finds the obstacle that a flight's next step meets. That is the costly part of a step, and it changes nothing, so idle
 * threads find out ahead which of the due steps are clear, as most are. Their answers count only while the obstacles stay as
 * they were, and so no result depends on the threads.
 */
final class ObstacleSweeps {
    private static final float CENTRE = 0.5f;

    /** How many words of 64 ids are worth handing to another thread. */
    private static final int RANGE_WORDS = 16;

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

    /** Bit id % 64 of word id / 64 says that an entity's next step is known to be clear. */
    private long[] clear = {};

    // Of the advance in progress.
    private long ticks;
    private boolean hasAnswers;
    private int changesAtSweep;

    private int framesToSkip;

    /** Fewer fit one core's cache, and sharing them loses more than it gains. Tests lower it. */
    int leastFlights = Prefetcher.ENTITIES_IN_CACHE;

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
        }
    }

    @Nullable
    Colliders obstacles() {
        return obstacles;
    }

    /** Makes room for the ids below a capacity. */
    void cover(int ids) {
        clear = LongArrays.ensureCapacity(clear, ids / Long.SIZE + 1);
    }

    /** Call before the flights advance by some ticks, with the number of steps that their last advance took. */
    void begin(Workers workers, long ticksAhead, long lastSteps) {
        if (framesToSkip > 0) {
            framesToSkip--;
        } else if (scratch != null
                && obstacles != null
                && flights.count() >= leastFlights
                && lastSteps >= flights.count() / MOST_FLIGHTS_PER_STEP
                && workers.hasIdleThreads()) {
            ticks = ticksAhead;
            workers.run(clear.length, RANGE_WORDS, sweeping);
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
            clear[projectile / Long.SIZE] &= ~(1L << projectile);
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
        if (!hasAnswers || (clear[projectile / Long.SIZE] >>> projectile & 1) == 0) {
            return sweep(obstacles, projectile, line, hit);
        }
        forget(projectile);
        answersUsed++;
        return Colliders.NONE;
    }

    private void sweepDue(int worker, int from, int to) {
        Scratch own = Objects.requireNonNull(scratch).get(worker);
        for (int word = from; word < to; word++) {
            long found = 0;
            for (long rest = dueAmong(word); rest != 0; rest &= rest - 1) {
                int projectile = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                if (sweep(own.queries, projectile, actions.payload(flights.ticket(projectile)), own.hit)
                        == Colliders.NONE) {
                    found |= 1L << projectile;
                }
            }
            clear[word] = found;
        }
    }

    /** The due flights of 64 ids. A loop that does nothing else lets their cache misses overlap. */
    private long dueAmong(int word) {
        long due = 0;
        for (long rest = flights.word(word); rest != 0; rest &= rest - 1) {
            int projectile = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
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
}
