package quiver.internal.ids;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.internal.listeners.Listeners;

/**
 * Which ids are alive, and their handles. An id's generation goes up at birth and again at death, so it is odd just while
 * alive. {@link IdKeys} has the layout.
 */
public final class Generations {
    public static final int NO_ENTITY = -1;

    public final Immigrants immigrants = new Immigrants();

    private Listeners<IntConsumer> capacityListeners = Listeners.of();
    private int[] generations;
    private long key;

    private int idsIssued;
    private int aliveCount;
    private @Nullable IdBits livingSet;

    public Generations(int capacity, long seed) {
        generations = new int[capacity];
        key = IdKeys.forHandles(seed);
    }

    public static boolean meansAlive(int generation) {
        return (generation & 1) != 0;
    }

    /** Makes room for an id that is about to be used, which is at most one above any before. */
    void issue(int entity) {
        idsIssued = Math.max(idsIssued, entity + 1);
        if (entity == generations.length) {
            grow(2 * entity);
        }
    }

    /** Makes room for the ids below this, and issues none. */
    void reserve(int ids) {
        if (ids > capacity()) {
            grow(ids);
        }
    }

    void born(int entity) {
        generations[entity] = IdKeys.nextLife(generations[entity]);
        aliveCount++;
        if (livingSet != null) {
            livingSet.add(entity);
        }
    }

    void died(int entity) {
        generations[entity]++;
        aliveCount--;
        immigrants.remove(entity);
        if (livingSet != null) {
            livingSet.remove(entity);
        }
    }

    void born(int[] entities, int count) {
        for (int i = 0; i < count; i++) {
            generations[entities[i]] = IdKeys.nextLife(generations[entities[i]]);
        }
        aliveCount += count;
        if (livingSet != null) {
            livingSet.addAll(entities, count);
        }
    }

    /** Ends the life of each of some ids that is alive, and lists those. Returns how many there were. */
    int died(int[] entities, int count, int[] wereAlive) {
        int died = 0;
        for (int i = 0; i < count; i++) {
            if (isAlive(entities[i])) {
                generations[entities[i]]++;
                immigrants.remove(entities[i]);
                wereAlive[died++] = entities[i];
            }
        }
        aliveCount -= died;
        for (int i = 0; livingSet != null && i < died; i++) {
            livingSet.remove(wereAlive[i]);
        }
        return died;
    }

    public boolean isAlive(int entity) {
        return entity >= 0 && entity < generations.length && meansAlive(generations[entity]);
    }

    public boolean wasIssued(int entity) {
        return entity >= 0 && entity < idsIssued;
    }

    public long handle(int entity) {
        if (immigrants.contains(entity)) {
            return immigrants.handle(entity);
        }
        return IdKeys.encode((long) generations[entity] << 32 | entity, key);
    }

    public int resolve(long handle) {
        // Trying the key first keeps the tests for immigrants and legacy handles off the usual path.
        long plain = handle ^ key;
        if (isCurrent(plain)) {
            return (int) plain;
        }
        return handle > 0 && isCurrent(handle ^ IdKeys.LEGACY_KEY) ? (int) handle : immigrants.resolve(handle);
    }

    /** Whether a handle names an entity here or may come to, as one from a twin of this world does. */
    public boolean isTaken(long handle) {
        return resolve(handle) != NO_ENTITY || (IdKeys.isEarly(handle ^ key) && !issuedHandle(handle));
    }

    /** Whether this is a keyed handle of an entity of this world, alive or dead. */
    public boolean issuedHandle(long handle) {
        long plain = IdKeys.decode(handle, key);
        return wasIssued((int) plain) && IdKeys.wasIssued(plain, generations[(int) plain]);
    }

    public long key() {
        return key;
    }

    public void setKey(long key) {
        this.key = key;
    }

    /** Takes the key of a new seed, unless that would change the handle of a living entity. */
    public void reseed(long seed) {
        if (aliveCount == 0) {
            key = IdKeys.forHandles(seed);
        }
    }

    /**
     * Changes the generations of a save that has no key so that its living entities keep their handles, and returns the
     * key for those that are born later.
     */
    public static long adoptLegacy(int[] stored, long seed) {
        // After 2³⁰ lives of one id a legacy handle is negative, and would be decoded with the key.
        boolean fitsKey = IntStream.of(stored).noneMatch(generation -> generation < 0 && meansAlive(generation));
        Arrays.setAll(stored, id -> meansAlive(stored[id]) ? stored[id] ^ Integer.MIN_VALUE : stored[id]);
        return fitsKey ? IdKeys.forHandles(seed) : IdKeys.LEGACY_KEY;
    }

    public int idsIssued() {
        return idsIssued;
    }

    public int aliveCount() {
        return aliveCount;
    }

    public int capacity() {
        return generations.length;
    }

    public void trackCapacity(IntConsumer listener) {
        capacityListeners = capacityListeners.with(listener);
        listener.accept(capacity());
    }

    /** The living as a set, which is kept up to date from the first call on. Only flags need it. */
    public IdBits trackLiving() {
        if (livingSet == null) {
            livingSet = new IdBits();
            trackCapacity(livingSet::cover);
            livingSet.addAll(living(), aliveCount);
        }
        return livingSet;
    }

    public int[] living() {
        return living(generations, idsIssued);
    }

    public static int[] living(int[] generations, int count) {
        int[] living = new int[countLiving(generations, count)];
        for (int id = 0, found = 0; found < living.length; id++) {
            living[found] = id;
            found += generations[id] & 1;
        }
        return living;
    }

    public int[] toArray() {
        return Arrays.copyOf(generations, idsIssued);
    }

    public void restore(int[] stored) {
        if (stored.length > capacity()) {
            grow(stored.length);
        }
        System.arraycopy(stored, 0, generations, 0, stored.length);
        Arrays.fill(generations, stored.length, capacity(), 0);
        idsIssued = stored.length;
        immigrants.clear();
        aliveCount = countLiving(stored, stored.length);
        if (livingSet != null) {
            livingSet.clear();
            livingSet.addAll(living(), aliveCount);
        }
    }

    public IllegalArgumentException notAlive(int entity) {
        return new IllegalArgumentException("Entity " + entity
                + (wasIssued(entity) ? " has been despawned. Test with isAlive()." : " was never created."));
    }

    public IllegalArgumentException deadHandle(long handle) {
        if (IdKeys.looksLikeTicket(handle)) {
            return new IllegalArgumentException(
                    handle + " is an action's ticket, not a handle. Get an entity's handle from world.handle().");
        }
        boolean foreign = IdKeys.looksLikeHandle(handle) && !issuedHandle(handle);
        return new IllegalArgumentException("Handle " + IdKeys.describeHandle(handle) + " names no living entity"
                + (foreign ? " here: it is from another world, or from before a reset or a load" : "")
                + ". Test it with world.resolve().");
    }

    private static int countLiving(int[] generations, int count) {
        int living = 0;
        for (int id = 0; id < count; id++) {
            living += generations[id] & 1;
        }
        return living;
    }

    private boolean isCurrent(long plain) {
        int entity = (int) plain;
        int generation = (int) (plain >>> 32);
        return entity >= 0
                && entity < generations.length
                && generations[entity] == generation
                && meansAlive(generation);
    }

    private void grow(int capacity) {
        generations = Arrays.copyOf(generations, capacity);
        capacityListeners.callEach(listener -> listener.accept(capacity));
    }
}
