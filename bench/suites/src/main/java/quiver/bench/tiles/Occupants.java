package quiver.bench.tiles;

import java.util.Random;
import quiver.bench.Dice;
import quiver.index.Kinds;

/**
 * Entities scattered over a square map whose side is a power of two, with 5% to 20% of its tiles taken: six creatures
 * to three objects to one trap. Each batch returns a sum of its answers.
 */
abstract class Occupants {
    static final int BATCH = 1024;
    static final int RADIUS = 8;
    static final long TRAP = Kinds.custom(0);

    final int size;
    final int side;

    private long dice;

    Occupants(int size) {
        this.size = size;
        side = Integer.highestOneBit((int) Math.sqrt(20.0 * size));
    }

    static Occupants of(String contender, int size) {
        Occupants occupants = switch (contender) {
            case "quiver" -> new IndexedOccupants(size);
            case "bare" -> new BareOccupants(size);
            case "hashMap" -> new MappedOccupants.InHashMap(size);
            case "fastutil" -> new MappedOccupants.InFastutil(size);
            default -> throw new IllegalArgumentException("No contender is named " + contender + ".");
        };
        Random random = new Random(1);
        for (int entity = 0; entity < size; entity++) {
            int roll = random.nextInt(10);
            long kind = roll < 6 ? Kinds.CREATURE : roll < 9 ? Kinds.OBJECT : TRAP;
            occupants.add(entity, kind, random.nextInt(occupants.side), random.nextInt(occupants.side));
        }
        return occupants;
    }

    final long moves() {
        long state = dice;
        for (int i = 0; i < BATCH; i++) {
            state = Dice.roll(state);
            int sign = (int) (state >>> 29 & 2) - 1;
            int vertical = (int) (state >>> 31 & 1);
            step(Dice.below(state, size), sign * (1 - vertical), sign * vertical);
        }
        dice = state;
        return state;
    }

    final long maskQueries() {
        long sum = 0;
        long state = dice;
        for (int i = 0; i < BATCH; i++) {
            state = Dice.roll(state);
            sum += first(x(state), y(state), Kinds.CREATURE | TRAP);
        }
        dice = state;
        return sum;
    }

    final long priorityQueries() {
        long sum = 0;
        long state = dice;
        for (int i = 0; i < BATCH; i++) {
            state = Dice.roll(state);
            sum += trapElseObjectElseCreature(x(state), y(state));
        }
        dice = state;
        return sum;
    }

    final long radiusQueries() {
        long sum = 0;
        for (int i = 0; i < BATCH; i++) {
            dice = Dice.roll(dice);
            sum += sumOfCreaturesNear(x(dice), y(dice));
        }
        return sum;
    }

    abstract void add(int entity, long kind, int x, int y);

    /** Steps, wrapping at the edges. */
    abstract void step(int entity, int dx, int dy);

    abstract int first(int x, int y, long kinds);

    abstract int trapElseObjectElseCreature(int x, int y);

    abstract long sumOfCreaturesNear(int x, int y);

    private int x(long state) {
        return (int) (state >>> 48) & (side - 1);
    }

    private int y(long state) {
        return (int) (state >>> 32) & (side - 1);
    }
}
