package quiver.prefabs;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.internal.text.Spelling;
import quiver.world.Prefab;

/** A prefab as the files describe it, with all that it inherits. */
final class Definition {
    static final String EXTENDS = "extends";
    static final String ABSTRACT = "abstract";
    static final String FLAGS = "flags";
    static final String CONTENTS = "contents";

    final Node section;

    /** Components and tables by their plain names. One that is false has been taken away. */
    final Map<String, Node> parts = new TreeMap<>();

    /** By their plain names. One that starts with a minus has been taken away. */
    final Map<String, Node> flags = new TreeMap<>();

    @Nullable
    Node contents;

    /** The coded prefab that it extends. */
    Prefab base = Prefab.EMPTY;

    /** The length of its longest line of ancestors. */
    int generations;

    Definition(Node section) {
        this.section = section;
    }

    static List<String> keys() {
        return Stream.concat(
                        Stream.of(EXTENDS, ABSTRACT, FLAGS, CONTENTS),
                        Stream.of(Shorthand.values()).map(each -> each.key))
                .toList();
    }

    static boolean isAbstract(Node section) {
        Node mark = section.member(ABSTRACT);
        return mark != null && mark.truth();
    }

    static boolean takesAway(Node flag) {
        return flag.text("the name of a flag").startsWith("-");
    }

    static String nameOf(Node flag) {
        return ((String) flag.value()).substring(takesAway(flag) ? 1 : 0);
    }

    void inherit(Definition parent, Node place) {
        generations = Math.max(generations, parent.generations + 1);
        inherit(parent.base, place);
        parent.parts.forEach(this::put);
        flags.putAll(parent.flags);
        contents = parent.contents != null ? parent.contents : contents;
    }

    void inherit(Prefab coded, Node place) {
        if (coded != Prefab.EMPTY) {
            if (base != Prefab.EMPTY && base != coded) {
                throw place.error(section.key() + " extends two coded prefabs, and can extend only one.");
            }
            base = coded;
        }
    }

    /** Adds what its own section says, over what it has inherited. */
    void addOwn() {
        for (Node member : section.members()) {
            switch (member.key()) {
                case EXTENDS, ABSTRACT -> {}
                case CONTENTS -> contents = member;
                case FLAGS -> member.items().forEach(this::addFlag);
                default -> addPart(member);
            }
        }
    }

    int size() {
        return 1
                + flags.size()
                + parts.values().stream().mapToInt(Node::size).sum()
                + (contents == null ? 0 : contents.size());
    }

    private void addFlag(Node flag) {
        boolean isRemoval = takesAway(flag);
        if (flags.put(Spelling.plain(nameOf(flag)), flag) == null && isRemoval) {
            refuseIfCoded(flag);
        }
    }

    private void addPart(Node member) {
        Node part = Shorthand.expand(member);
        String name = Spelling.plain(part.key());
        if (part.is(false) && !parts.containsKey(name)) {
            refuseIfCoded(part);
        }
        put(name, part);
    }

    private void put(String name, Node part) {
        parts.merge(name, part, (inherited, own) -> own.over(inherited));
    }

    private void refuseIfCoded(Node removal) {
        if (base != Prefab.EMPTY) {
            throw removal.error(
                    "no file gives " + section.key() + " this, and what a coded prefab gives cannot be taken away.");
        }
    }
}
