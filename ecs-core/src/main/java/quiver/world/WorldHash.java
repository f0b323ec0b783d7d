package quiver.world;

import com.artemis.ComponentMapper;
import com.artemis.ComponentType;
import com.artemis.utils.ImmutableBag;
import java.util.Map;
import java.util.TreeMap;
import quiver.state.StateHasher;

/** Hashes the ordinary components of a world's living entities. */
final class WorldHash {
    private WorldHash() {}

    static void addComponents(QuiverWorld world, int idsIssued, StateHasher hasher, ValueHasher values) {
        // By name, because type indexes follow the order in which reflection happened to list mapper fields.
        Map<String, ComponentMapper<?>> mappers = new TreeMap<>();
        ImmutableBag<ComponentType> types = world.getComponentManager().getComponentTypes();
        for (int i = 0; i < types.size(); i++) {
            mappers.put(
                    types.get(i).getType().getName(),
                    world.getMapper(types.get(i).getType()));
        }
        mappers.forEach((name, mapper) -> {
            long type = new StateHasher().add(name).hash();
            for (int entity = 0; entity < idsIssued; entity++) {
                if (world.isAlive(entity) && mapper.has(entity)) {
                    hasher.add(type).add(entity);
                    values.add(mapper.get(entity));
                }
            }
        });
    }
}
