package quiver.internal.world.tables;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.utils.Bag;
import com.artemis.utils.BitVector;
import com.artemis.utils.IntBag;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.internal.storage.Bits;
import quiver.internal.storage.Storage;
import quiver.internal.world.artemis.Artemis;
import quiver.schema.ColumnValue;
import quiver.world.QuiverWorld;

/**
 * Copies into the store's bits what only Artemis knows at first: who has a published marker, or an ordinary component
 * that a packed system's aspect names. It reads each changed entity's composition once, at the sync.
 */
public final class ComponentBits {
    private final QuiverWorld world;
    private final Artemis artemis;
    private final Storage storage;
    private final List<Followed> followed = new ArrayList<>();
    private final Map<Class<?>, Followed> ordinary = new LinkedHashMap<>();
    private final Bag<Meaning> byComposition = new Bag<>(Meaning.class);
    private Bits all = Bits.NONE;

    public record Followed(
            ComponentMapper<?> mapper, Bits bit, @Nullable TableBinding table) {}

    /** What one of Artemis' compositions means for the store. */
    private record Meaning(Bits bits, List<TableBinding> tables) {}

    ComponentBits(QuiverWorld world, Artemis artemis, Storage storage) {
        this.world = world;
        this.artemis = artemis;
        this.storage = storage;
    }

    Bits bitOf(Class<? extends Component> type) {
        return ordinary.computeIfAbsent(
                        type, key -> follow(new Followed(world.getMapper(type), storage.newBit(), null)))
                .bit;
    }

    void follow(TableBinding table, ComponentMapper<?> mapper) {
        follow(new Followed(mapper, table.store.bit, table));
    }

    /** The ordinary components that aspects name. Their bits are as they were at the last sync. */
    public Collection<Followed> ordinary() {
        return ordinary.values();
    }

    /** All the bits that an entity of a recipe has, once a sync has taken it in. */
    Bits bitsOf(Recipe recipe) {
        return Stream.concat(recipe.types.stream(), recipe.values.stream().map(ColumnValue::marker))
                .map(ordinary::get)
                .filter(Objects::nonNull)
                .map(Followed::bit)
                .reduce(recipe.bits, Bits::or);
    }

    /** Learns an entity's composition now, so that the first sync to meet it allocates nothing. */
    void prepareFor(int example) {
        if (!followed.isEmpty()) {
            meaningFor(example);
        }
    }

    /** Until anything is followed, the changes can wait. */
    void update() {
        if (followed.isEmpty() || artemis.entities.changed.isEmpty()) {
            return;
        }
        IntBag changed = artemis.entities.changed.drain();
        for (int i = 0; i < changed.size(); i++) {
            int entity = changed.get(i);
            Meaning meaning = world.isAlive(entity) ? meaningFor(entity) : null;
            storage.assign(entity, all, meaning == null ? Bits.NONE : meaning.bits);
            for (int j = 0; meaning != null && j < meaning.tables.size(); j++) {
                meaning.tables.get(j).followMarker(entity);
            }
        }
    }

    private Followed follow(Followed type) {
        followed.add(type);
        all = all.or(type.bit);
        byComposition.clear();
        return type;
    }

    private Meaning meaningFor(int entity) {
        int composition = world.compositionId(entity);
        Meaning meaning = byComposition.safeGet(composition);
        if (meaning == null) {
            BitVector types = artemis.compositions.of(entity).types;
            List<Followed> present = followed.stream()
                    .filter(type -> types.get(type.mapper.getType().getIndex()))
                    .toList();
            meaning = new Meaning(
                    present.stream().map(Followed::bit).reduce(Bits.NONE, Bits::or),
                    present.stream()
                            .map(Followed::table)
                            .filter(Objects::nonNull)
                            .toList());
            byComposition.set(composition, meaning);
        }
        return meaning;
    }
}
