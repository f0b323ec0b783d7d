package quiver.bench.movers;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Random;
import java.util.stream.IntStream;
import quiver.bench.Dice;
import quiver.world.QuiverWorld;

/** A population of fixed size. Each member has a slot, by which the benchmark replaces it. */
public abstract class Movers {
    static final float STEP = 1f / 60;

    private int size;
    private long dice;

    /** A full population in the named library. If it is not {@code moving}, a frame only takes in the changes. */
    public static Movers of(String contender, int size, boolean moving) {
        // A despawned entity's id is not free until the frame ends.
        int capacity = size + size / 16 + 1;
        Movers movers = switch (contender) {
            case "quiver" -> new PackedMovers(size, capacity, moving);
            case "quiverBulk" -> new PackedMovers.InBulk(size, capacity, moving);
            case "quiverFlag" -> new PackedMovers.Flagged(size, capacity, moving);
            case "quiverOrdinary" ->
                new PooledMovers(
                        size,
                        moving,
                        system -> QuiverWorld.builder()
                                .capacity(capacity)
                                .with(system)
                                .build());
            case "artemisPooled" ->
                new PooledMovers(size, moving, system -> ArtemisMovers.stockWorld(capacity, system));
            case "artemisPlain" -> new PlainMovers(size, moving, system -> ArtemisMovers.stockWorld(capacity, system));
            case "dominion" -> new DominionMovers(size, moving);
            case "ashley" -> new AshleyMovers(size);
            case "bare" -> new BareMovers(size);
            default -> throw new IllegalArgumentException("No contender is named " + contender + ".");
        };
        movers.size = size;
        movers.spawnAll();
        movers.frame();
        return movers;
    }

    /** A number, or a percentage of the population. */
    public static int countOf(String amount, int size) {
        return amount.endsWith("%") ? size * Integer.parseInt(amount.replace("%", "")) / 100 : Integer.parseInt(amount);
    }

    /** Despawns this many random members, and spawns as many. */
    public final void replace(int count) {
        for (int i = 0; i < count; i++) {
            dice = Dice.roll(dice);
            int slot = Dice.below(dice, size);
            despawn(slot);
            spawn(slot, i & 63, 1, 2);
        }
    }

    /** Fills every slot of an empty population. */
    public void spawnAll() {
        for (int slot = 0; slot < size; slot++) {
            spawn(slot, slot & 63, 1, 1);
        }
    }

    public void despawnAll() {
        for (int slot = 0; slot < size; slot++) {
            despawn(slot);
        }
    }

    public final int[] shuffledSlots() {
        int[] slots = IntStream.range(0, size).toArray();
        return IntArrays.shuffle(slots, new Random(1));
    }

    /** Spawns the population again, so that the order of slots says nothing about the order in memory. */
    public void scatter() {
        despawnAll();
        frame();
        IntStream.of(shuffledSlots()).forEach(slot -> spawn(slot, slot & 63, 1, 1));
        frame();
    }

    /** The sum of all coordinates, read member by member through the library's lasting references. */
    public long lookUpAll() {
        long sum = 0;
        for (int slot = 0; slot < size; slot++) {
            sum += (int) coordinateSum(slot);
        }
        return sum;
    }

    /** A part without fields. The world hears of it only from this call on. */
    public Extra tag() {
        throw new UnsupportedOperationException(getClass().getSimpleName() + " is not measured with tags.");
    }

    /** As {@link #tag}, for a part of two numbers. */
    public Extra health() {
        throw new UnsupportedOperationException(getClass().getSimpleName() + " is not measured with health.");
    }

    /** One frame: takes in the changes, and adds each velocity to its position. */
    public abstract void frame();

    /** The sum of the member's coordinates, to check that all libraries did the same. */
    abstract float coordinateSum(int slot);

    abstract void spawn(int slot, float position, float dx, float dy);

    abstract void despawn(int slot);
}
