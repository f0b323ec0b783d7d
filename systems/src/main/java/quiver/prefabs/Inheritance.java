package quiver.prefabs;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import quiver.world.Prefab;

/** Works out what each prefab inherits. Of several parents the later wins, and the prefab itself wins over all. */
final class Inheritance {
    private final Names<Node> sections;
    private final Names<Prefab> coded;
    private final Map<String, Definition> done = new HashMap<>();
    private final Trail trail = new Trail("prefabs that extend each other");
    private long values;

    Inheritance(Names<Node> sections, Names<Prefab> coded) {
        this.sections = sections;
        this.coded = coded;
    }

    Definition of(Node section, Node place) {
        Definition known = done.get(section.key());
        if (known != null) {
            return known;
        }
        trail.enter(section.key(), place);
        Definition definition = new Definition(section);
        Node parents = section.member(Definition.EXTENDS);
        for (Node parent : parents == null ? List.<Node>of() : parents.items()) {
            inherit(definition, parent);
        }
        definition.addOwn();
        count(section.size(), section);
        trail.leave();
        done.put(section.key(), definition);
        return definition;
    }

    private void inherit(Definition heir, Node parent) {
        String name = parent.text("the name of a prefab");
        Prefab base = coded.find(name);
        Node section = sections.find(name);
        if (base != null) {
            heir.inherit(base, parent);
        } else if (section != null) {
            Definition inherited = of(section, parent);
            count(inherited.size() + heir.size(), parent);
            heir.inherit(inherited, parent);
            trail.checkDepth(heir.generations, parent);
        } else {
            List<String> known = Stream.concat(sections.names().stream(), coded.names().stream())
                    .toList();
            throw parent.error(Names.<String>of(known, each -> each).unknown(name, "prefab"));
        }
    }

    private void count(int more, Node place) {
        values += more;
        if (values > Limits.VALUES) {
            throw place.error("the prefabs can hold " + Limits.VALUES
                    + " values in all, counting inherited ones again for each heir, and here they pass that.");
        }
    }
}
