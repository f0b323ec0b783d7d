package quiver.world;

import quiver.internal.ids.Generations;
import quiver.internal.ids.IdBits;
import quiver.internal.parallel.Guard;

/**
 * A named bit that each entity of one world has or lacks, for a state that flips often. Declare it with {@link
 * WorldBuilder#flags}, and keep what {@link QuiverWorld#flag} gives.
 *
 * <p>Artemis never hears of a flag, so a change moves no row, takes constant time, allocates nothing and shows at once.
 * An entity loses its flags as it despawns. Any thread may read them, but a parallel loop or a rendering system may not
 * change them.
 *
 * <p>Flags use none of Artemis' 32,767 combinations of components. A despawn removes them after the {@code onDespawn}
 * listeners and before Artemis' {@code removed}, and takes a read for each declared flag.
 *
 * <p>Flags are hashed and saved by name, so the order of declaring them does not matter. A component or a
 * {@code @Saved} field may hold a flag. To rename one, keep declaring the old name, and move its entities to the new
 * one in a listener of {@code Restart.LOAD}.
 */
public final class Flag extends FlagFilter {
    final IdBits entities = new IdBits();

    private final String name;
    private final Guard guard;

    Flag(String name, Generations generations, Guard guard) {
        super(generations);
        this.name = name;
        this.guard = guard;
        generations.trackCapacity(entities::cover);
    }

    public String name() {
        return name;
    }

    /** False for an id that is not alive. */
    public boolean has(int entity) {
        return entities.contains(entity);
    }

    /** Gives it to a living entity, unless that has it already. */
    public void add(int entity) {
        guard.checkMayChange("add a flag");
        if (!generations.isAlive(entity)) {
            throw generations.notAlive(entity);
        }
        entities.add(entity);
    }

    /** Takes it away, if the entity has it. */
    public void remove(int entity) {
        guard.checkMayChange("remove a flag");
        entities.remove(entity);
    }

    /** Adds or removes it. */
    public void set(int entity, boolean on) {
        if (on) {
            add(entity);
        } else {
            remove(entity);
        }
    }

    /** How many entities have it. */
    public int count() {
        return entities.count();
    }

    @Override
    public String toString() {
        return name;
    }

    @Override
    long word(int index) {
        return entities.word(index);
    }

    @Override
    long wordsInUse(int group) {
        return entities.wordsInUse(group);
    }
}
