package quiver.prefabs;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import quiver.internal.text.Spelling;
import quiver.world.Prefab;

/** One reading of all the files, checked as far as can be done without a world. Making one changes nothing. */
final class Edition {
    final List<Document> documents;
    final Registry registry;

    /** Those that can be spawned, coded ones included. */
    final Names<Prefab> prefabs;

    final Names<SpawnTable> tables = new Names<>();
    final Names<Definition> definitions = new Names<>();

    private final Map<Definition, SpawnList> contents = new HashMap<>();
    private final Map<SpawnTable, SpawnList> lists = new HashMap<>();

    Edition(List<Document> documents, Vocabulary vocabulary, Registry earlier) {
        this.documents = documents;
        registry = earlier.copy();
        prefabs = vocabulary.coded().copy();
        Names<Node> prefabSections = new Names<>();
        Names<Node> tableSections = new Names<>();
        for (Node section : sectionsOf(documents, vocabulary.coded())) {
            (SpawnLists.isTable(section) ? tableSections : prefabSections).put(section.key(), section);
        }
        Inheritance inheritance = new Inheritance(prefabSections, vocabulary.coded());
        for (Node section : prefabSections.things()) {
            definitions.put(section.key(), inheritance.of(section));
            if (!Definition.isAbstract(section)) {
                prefabs.put(section.key(), registry.slot(section.key()).follower);
            }
        }
        SpawnLists reader = new SpawnLists(prefabs, definitions, tableSections);
        definitions
                .things()
                .forEach(definition -> contents.put(definition, reader.contents(definition, definition.section)));
        for (Node section : tableSections.things()) {
            SpawnTable table = registry.table(section.key());
            tables.put(section.key(), table);
            lists.put(table, reader.table(section, section));
        }
    }

    SpawnList contentsOf(Definition definition) {
        return contents.getOrDefault(definition, SpawnList.EMPTY);
    }

    boolean usesDepth(SpawnTable table) {
        return lists.getOrDefault(table, SpawnList.EMPTY).usesDepth();
    }

    /** Makes the spawn tables that games hold roll as this edition says. */
    void publishTables() {
        lists.forEach(SpawnTable::replace);
    }

    private static Collection<Node> sectionsOf(List<Document> documents, Names<Prefab> coded) {
        Names<Node> sections = new Names<>();
        for (Document document : documents) {
            for (Node section : document.sections()) {
                String name = section.key();
                Node earlier = sections.find(name);
                if (!section.isTable()) {
                    throw section.mustBe("a prefab or a spawn table, which is a table of keys and values");
                } else if (earlier != null) {
                    throw section.error(name + " is defined already, as " + earlier.key() + " in " + earlier.file()
                            + ", line " + earlier.line() + ". Rename one.");
                } else if (coded.find(name) != null) {
                    throw section.error("the game has a coded prefab named " + name + ". Rename one.");
                } else if (Spelling.plain(name).equals(SpawnLists.NOTHING)
                        || Spelling.plain(name).isEmpty()) {
                    throw section.error("\"" + name + "\" cannot be a name, since it means that nothing is spawned.");
                }
                sections.put(name, section);
            }
        }
        return sections.things();
    }
}
