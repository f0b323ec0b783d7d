package quiver.prefabs;

import java.util.LinkedHashMap;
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
    final Prefab base;

    Definition(Node section, Prefab base) {
        this.section = section;
        this.base = base;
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

    /** Adds what an ancestor's section or its own says, over what it has so far. */
    void apply(Node applied) {
        Map<String, Node> given = new LinkedHashMap<>();
        for (Node member : applied.members()) {
            switch (member.key()) {
                case EXTENDS, ABSTRACT -> {}
                case CONTENTS -> contents = member;
                case FLAGS -> member.items().forEach(this::addFlag);
                default -> {
                    Node part = Shorthand.expand(member);
                    given.merge(Spelling.plain(part.key()), part, Definition::joined);
                }
            }
        }
        given.forEach(this::addPart);
    }

    private void addFlag(Node flag) {
        boolean isRemoval = takesAway(flag);
        if (flags.put(Spelling.plain(nameOf(flag)), flag) == null && isRemoval) {
            refuseIfCoded(flag);
        }
    }

    /** One section may spell a part two ways, as sight and Viewers do. Neither overrides the other. */
    private static Node joined(Node earlier, Node later) {
        if (!earlier.isTable() || !later.isTable()) {
            throw later.repeats(earlier);
        }
        return earlier.with(
                earlier.key(),
                new Node.Members(Stream.concat(earlier.members().stream(), later.members().stream())
                        .toList()));
    }

    private void addPart(String name, Node part) {
        if (part.is(false) && !parts.containsKey(name)) {
            refuseIfCoded(part);
        }
        parts.merge(name, part, (inherited, own) -> own.over(inherited));
    }

    private void refuseIfCoded(Node removal) {
        if (base != Prefab.EMPTY) {
            throw removal.error(
                    "no file gives " + section.key() + " this, and what a coded prefab gives cannot be taken away.");
        }
    }
}
