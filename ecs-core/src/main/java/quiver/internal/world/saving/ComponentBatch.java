package quiver.internal.world.saving;

import com.artemis.Component;
import com.artemis.EntityTransmuter;
import com.artemis.EntityTransmuterFactory;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import quiver.world.QuiverWorld;

/** Gives many entities their components, each in one step, so that no combination on the way uses up one of Artemis'. */
final class ComponentBatch {
    private final QuiverWorld world;
    private final List<Step> sets = new ArrayList<>();

    /** By entity, its set's number from 1, or 0 for none. */
    private int[] setByEntity = {};

    /** A set of components is an earlier one and one more. */
    private record Step(int earlier, Class<? extends Component> type) {}

    ComponentBatch(QuiverWorld world) {
        this.world = world;
    }

    void add(Class<? extends Component> type, int[] entities) {
        Int2IntOpenHashMap withType = new Int2IntOpenHashMap();
        for (int entity : entities) {
            setByEntity = IntArrays.grow(setByEntity, entity + 1);
            int set = withType.get(setByEntity[entity]);
            if (set == 0) {
                sets.add(new Step(setByEntity[entity], type));
                set = sets.size();
                withType.put(setByEntity[entity], set);
            }
            setByEntity[entity] = set;
        }
    }

    void create(IntUnaryOperator entityHere) {
        @Nullable EntityTransmuter[] transmuters = new EntityTransmuter[1 + sets.size()];
        for (int entity = 0; entity < setByEntity.length; entity++) {
            int set = setByEntity[entity];
            if (set != 0) {
                EntityTransmuter transmuter = transmuters[set] != null ? transmuters[set] : transmuterFor(set);
                transmuters[set] = transmuter;
                transmuter.transmute(entityHere.applyAsInt(entity));
            }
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
