package quiver.internal.state;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The links of a snapshot: references to things that the loading world has of its own. */
final class StoredLinks {
    /** Whether any is to an entity, a component, a service or a system, whose contents the load changes. */
    final boolean leadToState;

    private final Catalog catalog;
    private final List<String> names;
    private final int[] entities;
    private final Int2ObjectOpenHashMap<Object> standIns = new Int2ObjectOpenHashMap<>();

    StoredLinks(SnapshotReader in, int count, Catalog catalog) {
        this.catalog = catalog;
        in.checkLength("names", count);
        names = in.getTexts("names");
        entities = in.getArray("entities", int[].class, count);
        leadToState = IntStream.range(0, count)
                .anyMatch(
                        link -> entities[link] != Links.NO_ENTITY || catalog.isPart(catalog.constant(names.get(link))));
    }

    boolean usedStandIns() {
        return !standIns.isEmpty();
    }

    @Nullable
    Object follow(int index, boolean forReal) {
        Links.Link link = new Links.Link(names.get(index), entities[index]);
        Object constant = link.entity() == Links.NO_ENTITY ? catalog.constant(link.name()) : null;
        if (constant != null) {
            return constant;
        }
        return forReal ? catalog.links.follow(link) : standIns.computeIfAbsent(index, (int key) -> standIn(link));
    }

    private Object standIn(Links.Link link) {
        Object standIn = catalog.links.standIn(link);
        if (standIn == null) {
            throw new Misfit(
                    "It refers to " + link.name() + ", which this world lacks. Add it by WorldBuilder.register().");
        }
        return standIn;
    }
}
