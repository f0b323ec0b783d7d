package quiver.tiled.level;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import quiver.internal.text.Spelling;
import quiver.tiled.ImageLayer;
import quiver.tiled.Layer;
import quiver.tiled.TiledMap;
import quiver.tiles.TerrainType;

/** What each layer of a map says about the ground: by the game's choice, by its properties and class, or by its name. */
final class LayerRules {
    private static final int MOST_LISTED = 40;

    private final TiledMap map;
    private final Vocabulary vocabulary;
    private final boolean guesses;
    private final Map<Layer, Rule> chosen = new HashMap<>();

    LayerRules(TiledMap map, SolidLayers solid, Vocabulary vocabulary) {
        this.map = map;
        this.vocabulary = vocabulary;
        guesses = solid.equals(SolidLayers.GUESSED);
        choose(solid.obstacles(), Rule.SOLID);
        choose(solid.walls(), Rule.of(TerrainType.WALL));
    }

    /** The layers that could be solid, for a message. */
    static String listOf(TiledMap map) {
        List<Layer> layers = map.layers().stream()
                .filter(layer -> !(layer instanceof ImageLayer))
                .toList();
        return layers.stream()
                .limit(MOST_LISTED)
                .map(layer -> "\"%.60s\"".formatted(layer.path()))
                .collect(Collectors.joining(", ", "", layers.size() > MOST_LISTED ? " and more" : ""));
    }

    /** @param byName whether the names of the layer and its groups count */
    Rule ruleOf(Layer layer, boolean byName) {
        Rule stated = vocabulary.statedBy(layer.properties());
        boolean mayGuess = byName && guesses && !stated.decidesWalking();
        for (Layer outer = layer; outer != null; outer = outer.group()) {
            Rule choice = chosen.get(outer);
            if (choice != null) {
                return choice.over(new Rule(
                        null, null, stated.transparent(), stated.carriesSound(), stated.cost(), stated.tags()));
            }
        }
        // The nearest layer or group that says anything has the word.
        for (Layer outer = layer; outer != null; outer = outer.group()) {
            Rule rule = vocabulary.ruleOfClass(outer.type());
            if (mayGuess && !rule.decidesWalking() && !outer.name().isEmpty()) {
                rule = SolidNames.ofLayer(outer.name());
                mayGuess = !SolidNames.denies(outer.name());
            }
            if (rule.decidesWalking()) {
                return stated.over(rule);
            }
        }
        return stated;
    }

    /** Whether only a name makes the layer solid. */
    boolean isGuessed(Layer layer) {
        return ruleOf(layer, true).blocksWalking() && !ruleOf(layer, false).blocksWalking();
    }

    private void choose(List<String> names, Rule rule) {
        for (String name : names.stream().filter(name -> !name.isBlank()).toList()) {
            String plain = Spelling.plain(name);
            List<Layer> found = map.layers().stream()
                    .filter(layer -> !(layer instanceof ImageLayer))
                    .filter(layer ->
                            plain.equals(Spelling.plain(layer.name())) || plain.equals(Spelling.plain(layer.path())))
                    .toList();
            if (found.isEmpty()) {
                throw map.origin()
                        .error("\"" + name + "\" was named as solid, but the map has no tile layer, object layer or"
                                + " group of that name. It has " + (map.layers().isEmpty() ? "none" : listOf(map)));
            }
            found.forEach(layer -> chosen.put(layer, rule));
        }
    }
}
