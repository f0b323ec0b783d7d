package quiver.internal.world.tables;

import com.artemis.Archetype;
import com.artemis.Component;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.internal.storage.Bits;
import quiver.internal.storage.RowStore;
import quiver.schema.ColumnValue;

/** A prefab as bound to one world. */
public final class Recipe {
    /** Null if Artemis need not hear of its entities. */
    final @Nullable Archetype archetype;

    final RowStore[] tables;
    final Bits bits;
    final IntConsumer[] initialisers;
    final List<ColumnValue> values;

    /** The components and markers that the archetype has. */
    final Set<Class<? extends Component>> types;

    public Recipe(
            @Nullable Archetype archetype,
            Set<Class<? extends Component>> types,
            RowStore[] tables,
            IntConsumer[] initialisers,
            List<ColumnValue> values) {
        this.archetype = archetype;
        this.types = types;
        this.tables = tables;
        this.initialisers = initialisers;
        this.values = values;
        bits = Stream.of(tables).map(table -> table.bit).reduce(Bits.NONE, Bits::or);
    }
}
