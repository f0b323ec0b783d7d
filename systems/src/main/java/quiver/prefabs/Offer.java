package quiver.prefabs;

import java.util.Collection;
import java.util.List;
import quiver.relations.Containment;
import quiver.schema.TableSchema;
import quiver.world.Flag;
import quiver.world.QuiverWorld;
import quiver.world.Table;

/** The tables, flags and services that one world has for files to use. */
final class Offer {
    private final QuiverWorld world;
    private final Vocabulary vocabulary;
    private final Names<TableSchema> tables;
    private final Names<Flag> flags;

    Offer(QuiverWorld world, Vocabulary vocabulary) {
        this.world = world;
        this.vocabulary = vocabulary;
        for (Class<?> type : vocabulary.types().things()) {
            if (Table.class.isAssignableFrom(type)) {
                meet(type);
            }
        }
        tables = Names.of(world.schema(), TableSchema::name);
        flags = Names.of(world.flags(), Flag::name);
    }

    TableSchema table(Node part) {
        TableSchema table = tables.find(part.key());
        Shorthand shorthand = Shorthand.ofTable(part.key());
        if (table != null) {
            return table;
        } else if (shorthand != null) {
            throw lack(part, shorthand.key, shorthand.owner);
        }
        List<Collection<String>> known = List.of(
                Definition.keys(),
                vocabulary.types().names(),
                tables.names(),
                List.of(SpawnLists.ONE_OF, SpawnLists.ALL_OF));
        throw part.error(Names.unknown(part.key(), "key, component or table", known)
                + " A game's own are named by PrefabsBuilder.types(), and a system's come with the system.");
    }

    String flag(Node node) {
        Flag flag = flags.find(Definition.nameOf(node));
        if (flag == null) {
            throw node.error(
                    flags.unknown(Definition.nameOf(node), "flag") + " Flags are declared by WorldBuilder.flags().");
        }
        return flag.name();
    }

    void checkContainment(Node contents) {
        if (!world.hasService(Containment.class)) {
            throw lack(contents, Definition.CONTENTS, "Containment");
        }
    }

    /** The schema lists only the tables that the world has met. */
    @SuppressWarnings("unchecked")
    private void meet(Class<?> table) {
        world.table((Class<Table<?>>) table);
    }

    private static PrefabException lack(Node place, String key, String owner) {
        return place.error(key + " needs a " + owner
                + ", which this world lacks. Add one to its builder, or build it with(prefabs.partial()).");
    }
}
