package quiver.prefabs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quiver.internal.text.Spelling;
import quiver.world.Prefab;

/** Reads spawn tables and contents, and refuses those that lead back to themselves or come to too many entities. */
final class SpawnLists {
    static final String ONE_OF = "oneOf";
    static final String ALL_OF = "allOf";
    static final String NOTHING = "nothing";

    private static final String SPAWN = "spawn";
    private static final String COUNT = "count";
    private static final String DEPTH = "depth";
    private static final String WEIGHT = "weight";
    private static final String CHANCE = "chance";
    private static final int MAX_WEIGHT = 1_000_000;

    private final Names<String> choiceKeys = Names.of(List.of(SPAWN, WEIGHT, COUNT, DEPTH), key -> key);
    private final Names<String> groupKeys = Names.of(List.of(SPAWN, CHANCE, COUNT, DEPTH), key -> key);
    private final Names<Prefab> prefabs;
    private final Names<Definition> definitions;
    private final Names<Node> tables;
    private final Map<String, SpawnList> done = new HashMap<>();
    private final Trail trail = new Trail("contents and spawn tables within each other");

    /** The prefab or table that an entry names, with the list that spawning it rolls. */
    private record Target(@Nullable Prefab prefab, SpawnList inside) {}

    SpawnLists(Names<Prefab> prefabs, Names<Definition> definitions, Names<Node> tables) {
        this.prefabs = prefabs;
        this.definitions = definitions;
        this.tables = tables;
    }

    static boolean isTable(Node section) {
        return section.members().stream().anyMatch(member -> isKey(member, ONE_OF) || isKey(member, ALL_OF));
    }

    SpawnList table(Node section, Node place) {
        List<Node> members = section.members();
        if (members.size() > 1) {
            throw members.get(1)
                    .error(section.key() + " is a spawn table, so it must have " + ONE_OF + " or " + ALL_OF
                            + " and no other key.");
        }
        return list(section.key(), members.get(0), isKey(members.get(0), ONE_OF), place);
    }

    SpawnList contents(Definition definition, Node place) {
        Node contents = definition.contents;
        return contents == null || contents.is(false)
                ? SpawnList.EMPTY
                : list(definition.section.key(), contents, false, place);
    }

    private SpawnList list(String owner, Node list, boolean picksOne, Node place) {
        SpawnList known = done.get(owner);
        if (known != null) {
            return known;
        }
        trail.enter(owner, place);
        List<SpawnList.Entry> entries = new ArrayList<>();
        long most = 0;
        int nesting = 0;
        boolean usesDepth = false;
        for (Node item : list.items()) {
            Map<String, Node> keys = keysOf(item, picksOne);
            Target target = target(keys.getOrDefault(SPAWN, item));
            Node count = keys.get(COUNT);
            SpawnList table = target.prefab == null ? target.inside : null;
            Odds odds = new Odds(keys.get(picksOne ? WEIGHT : CHANCE), picksOne ? MAX_WEIGHT : 1, keys.get(DEPTH));
            SpawnList.Entry entry =
                    new SpawnList.Entry(target.prefab, table, count == null ? Count.ONE : Count.read(count), odds);
            entries.add(entry);
            // A roll that comes to nothing takes time too, so it counts as one.
            long each = Math.max(1, target.inside.mostEntities() + (table == null ? 1 : 0));
            long entities = each * Math.max(1, entry.count().most());
            most = picksOne ? Math.max(most, entities) : most + entities;
            if (most > Limits.ENTITIES) {
                throw item.error("with this, " + owner + " could come to " + most
                        + " entities at once, and the limit is " + Limits.ENTITIES + ".");
            }
            nesting = Math.max(nesting, target.inside.nesting() + 1);
            trail.checkDepth(nesting, item);
            usesDepth |= odds.usesDepth() || (table != null && table.usesDepth());
        }
        trail.leave();
        SpawnList read = new SpawnList(picksOne, List.copyOf(entries), (int) most, nesting, usesDepth);
        done.put(owner, read);
        return read;
    }

    private Map<String, Node> keysOf(Node item, boolean picksOne) {
        if (!item.isTable()) {
            return Map.of();
        }
        Map<String, Node> keys = (picksOne ? choiceKeys : groupKeys).match(item, "key of an entry of " + item.key());
        if (!keys.containsKey(SPAWN)) {
            throw item.error(
                    "this entry does not say what it is. Add spawn = \"name\", or spawn = \"" + NOTHING + "\".");
        }
        return keys;
    }

    private Target target(Node place) {
        String name = place.text("the name of a prefab or a spawn table");
        Node table = tables.find(name);
        Prefab prefab = prefabs.find(name);
        Definition definition = definitions.find(name);
        if (table != null) {
            return new Target(null, table(table, place));
        } else if (prefab != null) {
            return new Target(prefab, definition == null ? SpawnList.EMPTY : contents(definition, place));
        } else if (definition != null) {
            throw place.error(name + " is abstract, so it can be extended but not spawned.");
        } else if (Spelling.plain(name).equals(NOTHING)) {
            return new Target(null, SpawnList.EMPTY);
        }
        throw place.error(Names.unknown(
                name, "prefab or spawn table", List.of(prefabs.names(), tables.names(), List.of(NOTHING))));
    }

    private static boolean isKey(Node member, String key) {
        return Spelling.plain(member.key()).equalsIgnoreCase(key);
    }
}
