package quiver.prefabs;

import java.util.function.Consumer;
import java.util.function.IntConsumer;
import quiver.random.RandomStream;
import quiver.relations.Containment;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** Spawns the contents of one prefab's entities in one world. */
final class Contents implements IntConsumer {
    private final QuiverWorld world;
    private final SpawnList list;
    private final Vocabulary vocabulary;
    private final Containment containment;
    private final RandomStream random;
    private final Consumer<Prefab> putInHolder = this::put;
    private int holder;

    private Contents(QuiverWorld world, SpawnList list, Vocabulary vocabulary) {
        this.world = world;
        this.list = list;
        this.vocabulary = vocabulary;
        containment = world.service(Containment.class);
        random = world.random(Prefabs.STREAM);
    }

    static Prefab addTo(Prefab prefab, SpawnList list, Vocabulary vocabulary) {
        return prefab.withInitialiser(world -> new Contents(world, list, vocabulary));
    }

    @Override
    public void accept(int entity) {
        // A listener may spawn another of this prefab meanwhile.
        int outer = holder;
        holder = entity;
        try {
            list.roll(random, list.usesDepth() ? vocabulary.depthOf(world) : 0, putInHolder);
        } finally {
            holder = outer;
        }
    }

    private void put(Prefab prefab) {
        containment.put(world.spawn(prefab), holder);
    }
}
