package quiver.internal.world.saving;

import com.artemis.Component;
import com.artemis.EntityTransmuter;
import com.artemis.EntityTransmuterFactory;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import quiver.world.QuiverWorld;

/** Gives many entities their components, each in one step, so that no combination on the way uses up one of Artemis'. */
final class ComponentBatch {
    private final QuiverWorld world;
    private final List<Step> sets = new ArrayList<>();
    private final IntArrayList entities = new IntArrayList();

    /** By entity, its set's number from 1, or 0 for none. It is kept, so that a move does not pay for a high id each time. */
    private int[] setByEntity = {};

    /** The entities that are to have a type of component. */
    @SuppressWarnings("ArrayRecordComponent")
    record Holders(Class<? extends Component> type, int[] entities) {}

    /** A set of components is an earlier one and one more. */
    private record Step(int earlier, Class<? extends Component> type) {}

    ComponentBatch(QuiverWorld world) {
        this.world = world;
    }

    void create(List<Holders> holders, IntUnaryOperator entityHere) {
        try {
            holders.forEach(this::add);
            Arrays.sort(entities.elements(), 0, entities.size());
            @Nullable EntityTransmuter[] transmuters = new EntityTransmuter[1 + sets.size()];
            entities.forEach((int entity) -> {
                int set = setByEntity[entity];
                EntityTransmuter transmuter = transmuters[set] != null ? transmuters[set] : transmuterFor(set);
                transmuters[set] = transmuter;
                transmuter.transmute(entityHere.applyAsInt(entity));
            });
        } finally {
            entities.forEach((int entity) -> setByEntity[entity] = 0);
            entities.clear();
            entities.trim();
            sets.clear();
        }
    }

    private void add(Holders holders) {
        Int2IntOpenHashMap withType = new Int2IntOpenHashMap();
        for (int entity : holders.entities) {
            setByEntity = IntArrays.grow(setByEntity, entity + 1);
            if (setByEntity[entity] == 0) {
                entities.add(entity);
            }
            int set = withType.get(setByEntity[entity]);
            if (set == 0) {
                sets.add(new Step(setByEntity[entity], holders.type));
                set = sets.size();
                withType.put(setByEntity[entity], set);
            }
            setByEntity[entity] = set;
        }
    }

    private EntityTransmuter transmuterFor(int set) {
        EntityTransmuterFactory factory = new EntityTransmuterFactory(world);
        for (; set != 0; set = sets.get(set - 1).earlier) {
            factory.add(sets.get(set - 1).type);
        }
        return factory.build();
    }
}
