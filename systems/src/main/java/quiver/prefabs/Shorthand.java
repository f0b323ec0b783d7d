package quiver.prefabs;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keys that stand for a column of one of Quiver's tables, as {@code speed = 80} does for {@code Actors.speed = 80}. */
enum Shorthand {
    KIND("kind", "Kinds", "kind", "TileIndex"),
    SIZE("size", "Sizes", "size", "TileIndex"),
    SPEED("speed", "Actors", "speed", "TurnSystem"),
    SIGHT("sight", "Viewers", "radius", "SightSystem");

    final String key;
    final String table;
    final String column;
    final String owner;

    Shorthand(String key, String table, String column, String owner) {
        this.key = key;
        this.table = table;
        this.column = column;
        this.owner = owner;
    }

    /** The member as it would be written in full. Any other is returned as it is. */
    static Node expand(Node member) {
        for (Shorthand each : values()) {
            if (each.key.equals(member.key())) {
                boolean isWhole = member.is(false) || member.isTable();
                return member.with(
                        each.table,
                        isWhole ? member.value() : new Node.Members(List.of(member.with(each.column, member.value()))));
            }
        }
        return member;
    }

    static @Nullable Shorthand ofTable(String name) {
        return Stream.of(values())
                .filter(each -> each.table.equals(name))
                .findAny()
                .orElse(null);
    }
}
