package quiver.prefabs;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import quiver.world.Prefab;

/**
 * Works out what each prefab inherits. Its ancestors are applied once each, every one after its own parents and a later
 * parent after an earlier. So in {@code extends = ["goblin", "archer"]}, what archer merely inherits from a common
 * ancestor does not undo what goblin says.
 */
final class Inheritance {
    private final Names<Node> sections;
    private final Names<Prefab> coded;
    private final Map<String, Lineage> done = new HashMap<>();
    private final Trail trail = new Trail("prefabs that extend each other");
    private long values;

    /**
     * @param sections by name, in the order to apply them, with the prefab's own last
     * @param base the coded prefab beneath them all
     * @param generations the length of the longest line of ancestors
     */
    private record Lineage(Map<String, Node> sections, Prefab base, int generations) {}

    Inheritance(Names<Node> sections, Names<Prefab> coded) {
        this.sections = sections;
        this.coded = coded;
    }

    Definition of(Node section) {
        Lineage lineage = lineageOf(section, section);
        Definition definition = new Definition(section, lineage.base);
        for (Node ancestor : lineage.sections.values()) {
            count(ancestor.size(), section);
            definition.apply(ancestor);
        }
        return definition;
    }

    private Lineage lineageOf(Node section, Node place) {
        Lineage known = done.get(section.key());
        if (known != null) {
            return known;
        }
        trail.enter(section.key(), place);
        Map<String, Node> ancestors = new LinkedHashMap<>();
        Prefab base = Prefab.EMPTY;
        int generations = 0;
        Node parents = section.member(Definition.EXTENDS);
        for (Node parent : parents == null ? List.<Node>of() : parents.items()) {
            Lineage inherited = lineageNamedBy(parent);
            count(inherited.sections.size(), parent);
            ancestors.putAll(inherited.sections);
            if (base != Prefab.EMPTY && inherited.base != Prefab.EMPTY && inherited.base != base) {
                throw parent.error(section.key() + " extends two coded prefabs, and can extend only one.");
            }
            base = base == Prefab.EMPTY ? inherited.base : base;
            generations = Math.max(generations, inherited.generations + 1);
            trail.checkDepth(generations, parent);
        }
        trail.leave();
        ancestors.put(section.key(), section);
        Lineage lineage = new Lineage(ancestors, base, generations);
        done.put(section.key(), lineage);
        return lineage;
    }

    private Lineage lineageNamedBy(Node parent) {
        String name = parent.text("the name of a prefab");
        Prefab base = coded.find(name);
        Node section = sections.find(name);
        if (base != null) {
            return new Lineage(Map.of(), base, 0);
        } else if (section != null) {
            return lineageOf(section, parent);
        }
        throw parent.error(Names.unknown(name, "prefab", List.of(sections.names(), coded.names())));
    }

    private void count(int more, Node place) {
        values += more;
        if (values > Limits.VALUES) {
            throw place.error("the prefabs can hold " + Limits.VALUES
                    + " values in all, counting inherited ones again for each heir, and here they pass that.");
        }
    }
}
