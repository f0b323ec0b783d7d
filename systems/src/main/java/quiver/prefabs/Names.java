package quiver.prefabs;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import quiver.internal.text.Spelling;

/** Things by name. An exact name wins, and otherwise letter case, spaces, hyphens and underscores make no difference. */
final class Names<T> {
    private final Map<String, T> byName = new LinkedHashMap<>();
    private final Map<String, T> byPlainName = new HashMap<>();

    static <T> Names<T> of(Collection<? extends T> things, Function<T, String> nameOf) {
        Names<T> names = new Names<>();
        things.forEach(thing -> names.put(nameOf.apply(thing), thing));
        return names;
    }

    void put(String name, T thing) {
        byName.put(name, thing);
        byPlainName.put(Spelling.plain(name), thing);
    }

    Names<T> copy() {
        Names<T> copy = new Names<>();
        byName.forEach(copy::put);
        return copy;
    }

    @Nullable
    T find(String name) {
        T thing = byName.get(name);
        return thing != null ? thing : byPlainName.get(Spelling.plain(name));
    }

    /** The thing that a file's value names. */
    T get(Node name, String what) {
        return get(name.text("the name of a " + what), name, what);
    }

    T get(String name, Node place, String what) {
        T thing = find(name);
        if (thing == null) {
            throw place.error(unknown(name, what));
        }
        return thing;
    }

    /** The members of a file's table by the things that their keys name. */
    Map<T, Node> match(Node table, String what) {
        Map<T, Node> members = new LinkedHashMap<>();
        for (Node member : table.members()) {
            Node earlier = members.put(get(member.key(), member, what), member);
            if (earlier != null) {
                throw member.repeats(earlier);
            }
        }
        return members;
    }

    String unknown(String name, String what) {
        return unknown(name, what, List.of(names()));
    }

    /** Says that a name is in none of these groups, and which is the nearest. */
    static String unknown(String name, String what, List<Collection<String>> groups) {
        List<String> known =
                groups.stream().flatMap(Collection::stream).distinct().toList();
        return "there is no " + what + " named \"" + name + "\". " + Spelling.advice(name, known);
    }

    Set<String> names() {
        return byName.keySet();
    }

    Collection<T> things() {
        return byName.values();
    }
}
