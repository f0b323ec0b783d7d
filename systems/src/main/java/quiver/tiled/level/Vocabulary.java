package quiver.tiled.level;

import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import quiver.tiled.CustomProperties;
import quiver.tiled.Layer;
import quiver.tiled.MapObject;
import quiver.tiled.Property;
import quiver.tiled.TilesetTile;
import quiver.tiles.TerrainType;

/**
 * The words by which a map speaks about its ground. Letter case, spaces, hyphens and underscores make no difference.
 */
final class Vocabulary {
    private static final Pattern SEPARATORS = Pattern.compile("[\\s_-]+");

    /** What maps made for other engines call a thing that cannot be walked through, as a property or a layer. */
    private static final Set<String> SOLID = Set.of(
            "solid", "solids", "blocked", "collides", "collidable", "collision", "collisions", "obstacle", "obstacles");

    private static final Set<String> WALLS = Set.of("wall", "walls");

    private final Map<String, TerrainType> types = new LinkedHashMap<>();

    /** Properties are shared by all uses of a template or a tile, and each set is gone through once. */
    private final IdentityHashMap<CustomProperties, Rule> stated = new IdentityHashMap<>();

    Vocabulary(List<TerrainType> ownTypes) {
        Stream<TerrainType> common = Stream.of(
                TerrainType.FLOOR,
                TerrainType.WALL,
                TerrainType.WATER,
                TerrainType.TREE,
                TerrainType.CLOSED_DOOR,
                TerrainType.OPEN_DOOR,
                TiledLevel.OBSTACLE,
                TiledLevel.VOID);
        Stream.concat(common, ownTypes.stream()).forEach(type -> types.put(plain(type.name()), type));
    }

    static String plain(String word) {
        return SEPARATORS.matcher(word).replaceAll("").toLowerCase(Locale.ROOT);
    }

    Rule ruleOf(Layer layer) {
        Rule rule = ruleOf(layer.properties(), layer.type());
        return rule.decidesWalking() ? rule : rule.over(guessFromName(layer));
    }

    Rule ruleOf(TilesetTile tile) {
        return ruleOf(tile.properties(), tile.type()).over(ruleOf(tile.tileset().properties(), ""));
    }

    Rule ruleOf(MapObject object) {
        Rule rule = ruleOf(object.properties(), object.type());
        TilesetTile tile = object.tile();
        return tile == null ? rule : rule.over(ruleOf(tile.tileset().properties(), ""));
    }

    /** The type that a property names. A name that is not known makes a floor of that name, for the rest to refine. */
    TerrainType typeNamedBy(Property property) {
        String name = property.asString().strip();
        return types.getOrDefault(plain(name), new TerrainType(name, true, true, true));
    }

    private Rule ruleOf(CustomProperties properties, String type) {
        TerrainType ofClass = type.isEmpty() ? null : types.get(plain(type));
        Rule rule = stated.computeIfAbsent(properties, this::statedBy);
        return ofClass == null ? rule : rule.over(Rule.of(ofClass));
    }

    private Rule statedBy(CustomProperties properties) {
        Rule rule = Rule.NONE;
        Rule borrowed = Rule.NONE;
        TerrainType terrain = null;
        for (String name : properties.names()) {
            Property property = properties.find(name).orElseThrow();
            String word = plain(name);
            if (word.equals("terrain") && !property.asString().isBlank()) {
                terrain = typeNamedBy(property);
            } else if (SOLID.contains(word) && meansYes(property)) {
                borrowed = Rule.SOLID;
            } else {
                rule = rule.over(flagOrCost(word, property));
            }
        }
        rule = rule.over(borrowed);
        return terrain == null ? rule : rule.over(Rule.of(terrain));
    }

    private static Rule flagOrCost(String word, Property property) {
        return switch (word) {
            case "walkable" -> new Rule(null, property.asBoolean(), null, null, null);
            case "transparent" -> new Rule(null, null, property.asBoolean(), null, null);
            case "carriessound" -> new Rule(null, null, null, property.asBoolean(), null);
            case "walkcost" -> new Rule(null, null, null, null, property.asInt(1, TerrainType.MAX_COST));
            default -> Rule.NONE;
        };
    }

    /** Another engine's property can hold anything, so what is not a plain yes is passed over. */
    private static boolean meansYes(Property property) {
        return property.members().isEmpty()
                && Set.of("bool", "string", "int").contains(property.type().isEmpty() ? "string" : property.type())
                && Set.of("true", "1", "yes").contains(plain(property.asString()));
    }

    private static Rule guessFromName(Layer layer) {
        for (Layer named = layer; named != null; named = named.group()) {
            String name = plain(named.name()).replaceFirst("(layer)?\\d{0,3}$", "");
            if (SOLID.contains(name) || WALLS.contains(name)) {
                return WALLS.contains(name) ? Rule.of(TerrainType.WALL) : Rule.SOLID;
            }
        }
        return Rule.NONE;
    }
}
