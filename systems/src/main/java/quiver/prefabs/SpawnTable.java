package quiver.prefabs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import quiver.random.RandomStream;
import quiver.world.Prefab;

/**
 * A weighted choice of prefabs, or a group of them, from a file. It follows reloads, and a saved field may hold one. The
 * same stream and depth give the same prefabs on every JDK.
 */
public final class SpawnTable {
    private final String name;
    private transient SpawnList latest = SpawnList.EMPTY;

    SpawnTable(String name) {
        this.name = name;
    }

    public String name() {
        return name;
    }

    /**
     * Gives the consumer each prefab that one roll comes to, in the order of the file. That may be none. It takes time in
     * proportion to the entries of the tables that it rolls, and allocates nothing.
     */
    public void roll(RandomStream random, int depth, Consumer<Prefab> each) {
        latest.roll(random, depth, each);
    }

    /** The same as a new list. */
    public List<Prefab> roll(RandomStream random, int depth) {
        List<Prefab> rolled = new ArrayList<>();
        roll(random, depth, rolled::add);
        return rolled;
    }

    @Override
    public String toString() {
        return name;
    }

    void replace(SpawnList list) {
        latest = list;
    }
}
