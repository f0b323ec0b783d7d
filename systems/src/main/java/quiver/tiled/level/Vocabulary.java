package quiver.tiled.level;

import static quiver.internal.text.Spelling.plain;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import quiver.internal.text.Spelling;
import quiver.tiled.CustomProperties;
import quiver.tiled.MapObject;
import quiver.tiled.Property;
import quiver.tiled.TiledException;
import quiver.tiled.Tileset;
import quiver.tiled.TilesetTile;
import quiver.tiles.TerrainType;

/**
 * The words by which a map speaks about its ground. Letter case, spaces, hyphens and underscores make no difference.
 */
final class Vocabulary {

    private static final Pattern BETWEEN_TAGS = Pattern.compile("[,;\\r\\n]");
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+(\\.\\d*)?");
    private static final Set<String> YES = Set.of("true", "1", "yes", "t", "y");
    private static final Set<String> NO = Set.of("false", "0", "no", "f", "n");

    /** Other engines' words for walkable. */
    private static final Set<String> PASSABLE = Set.of("walkable", "passable", "walk", "traversable");

    /** Other engines' properties whose value says what a thing is, as in {@code type = wall}. */
    private static final Set<String> KINDS = Set.of("type", "class", "kind", "tiletype", "collisiontype");

    private final Map<String, TerrainType> types = new LinkedHashMap<>();

    /** The tags of those types, as the game spells them. */
    private final Map<String, String> knownTags = new HashMap<>();

    /** Properties are shared by all uses of a template or a tile, and each set is gone through once. */
    private final IdentityHashMap<CustomProperties, Rule> stated = new IdentityHashMap<>();

    private final IdentityHashMap<CustomProperties, Rule> tagged = new IdentityHashMap<>();

    /** The same few names come up on every object, and each is taken apart once. */
    private final Map<String, Rule> ofClass = new HashMap<>();

    private final Map<String, Rule> guessed = new HashMap<>();
    private final Map<String, Rule> ofSubject = new HashMap<>();
    private final Map<String, String> plainNames = new HashMap<>();
    private final Map<String, String> subjects = new HashMap<>();

    Vocabulary(List<TerrainType> ownTypes) {
        Stream.concat(TiledLevel.COMMON_TYPES.stream(), ownTypes.stream())
                .forEach(type -> types.put(plain(type.name()), type));
        types.values().forEach(type -> type.tags().forEach(tag -> knownTags.put(plain(tag), tag)));
    }

    Rule ruleOf(TilesetTile tile) {
        return ruleOf(tile.properties(), tile.type()).over(ruleOf(tile.tileset()));
    }

    /** The tags of an object that says nothing else about the ground, such as a monster, are not the ground's. */
    Rule ruleOf(MapObject object) {
        boolean shapesGround =
                !untagged(object.properties()).over(ruleOfClass(object.type())).equals(Rule.NONE);
        Rule rule = shapesGround ? ruleOf(object.properties(), object.type()) : Rule.NONE;
        TilesetTile tile = object.tile();
        return tile == null ? rule : rule.over(ruleOf(tile.tileset()));
    }

    /** A class is one of the terrains, or another engine's word for solid, or says nothing. */
    Rule ruleOfClass(String type) {
        return type.isEmpty()
                ? Rule.NONE
                : ofClass.computeIfAbsent(type, key -> {
                    TerrainType terrain = types.get(plain(type));
                    return terrain != null ? Rule.of(terrain) : guessFromName(type);
                });
    }

    Rule guessFromName(String name) {
        return guessed.computeIfAbsent(name, SolidNames::ofThing);
    }

    /** The type that a property names. A name that is not known makes a floor of that name, for the rest to refine. */
    TerrainType typeNamedBy(Property property) {
        String name = property.asString().strip();
        TerrainType known = types.get(plain(name));
        if (known == null && NUMBER.matcher(name).matches()) {
            throw savedAsNumber(property, "the name of a terrain, such as wall");
        }
        return known != null ? known : new TerrainType(name, true, true, true);
    }

    Rule statedBy(CustomProperties properties) {
        return tagged.computeIfAbsent(
                properties, key -> Rule.tagging(tagsIn(key)).over(untagged(key)));
    }

    private Rule untagged(CustomProperties properties) {
        return stated.computeIfAbsent(properties, this::read);
    }

    private List<String> tagsIn(CustomProperties properties) {
        return properties.names().stream()
                .filter(name ->
                        plainNames.computeIfAbsent(name, Spelling::plain).equals("tags"))
                .map(name -> properties.find(name).orElseThrow())
                .flatMap(property -> property.isSingleValue() ? Stream.of(property) : property.items().stream())
                .filter(Property::isSingleValue)
                .flatMap(
                        property -> BETWEEN_TAGS.splitAsStream(noIndex(property).asString()))
                .map(String::strip)
                .filter(tag -> !tag.isEmpty())
                .map(tag -> knownTags.getOrDefault(plain(tag), tag))
                .toList();
    }

    private Rule ruleOf(Tileset tileset) {
        return ruleOf(tileset.properties(), tileset.type());
    }

    private Rule ruleOf(CustomProperties properties, String type) {
        return statedBy(properties).over(ruleOfClass(type));
    }

    private Rule read(CustomProperties properties) {
        Rule rule = Rule.NONE;
        Rule borrowed = Rule.NONE;
        TerrainType terrain = null;
        for (String name : properties.names()) {
            Property property = properties.find(name).orElseThrow();
            String word = plainNames.computeIfAbsent(name, Spelling::plain);
            if (word.equals("terrain") && !property.asString().isBlank()) {
                terrain = typeNamedBy(property);
            } else {
                rule = rule.over(flagOrCost(word, property));
                borrowed = borrowed.over(borrowedFrom(name, property));
            }
        }
        if (!rule.decidesWalking() && borrowed.decidesWalking()) {
            rule = rule.over(terrain == null ? borrowed : Rule.SOLID);
        }
        return terrain == null ? rule : rule.over(Rule.of(terrain));
    }

    private static Rule flagOrCost(String word, Property property) {
        return switch (word) {
            case "walkable" -> new Rule(null, noIndex(property).asBoolean(), null, null, null, List.of());
            case "transparent" -> new Rule(null, null, noIndex(property).asBoolean(), null, null, List.of());
            case "carriessound" -> new Rule(null, null, null, noIndex(property).asBoolean(), null, List.of());
            case "walkcost" ->
                new Rule(null, null, null, null, noIndex(property).asInt(1, TerrainType.MAX_COST), List.of());
            default -> Rule.NONE;
        };
    }

    private static Property noIndex(Property property) {
        if (property.type().equals("int") && !property.customType().isEmpty()) {
            throw savedAsNumber(property, "the value itself");
        }
        return property;
    }

    /** An enum that is saved as a number gives only a place in a list, and the list is in Tiled's project file. */
    private static TiledException savedAsNumber(Property property, String wanted) {
        return property.origin()
                .error(
                        "the property \"%s\" must be %s, not the number %.20s. If it is an enum, set \"Save as\" to String in Tiled's Custom Types Editor and save again"
                                .formatted(property.name(), wanted, property.asString()));
    }

    /** Another engine's property can hold anything, so what does not plainly say solid is passed over. */
    private Rule borrowedFrom(String name, Property property) {
        CustomProperties members = property.members();
        if (!members.isEmpty()) {
            return members.names().stream()
                    .map(member -> borrowedFrom(member, members.find(member).orElseThrow()))
                    .reduce(Rule.NONE, Rule::over);
        }
        String subject = subjects.computeIfAbsent(name, SolidNames::subjectOf);
        Rule solid = ofSubject.computeIfAbsent(subject, SolidNames::ofWord);
        boolean matters = solid.decidesWalking() || PASSABLE.contains(subject) || KINDS.contains(subject);
        if (!matters || !property.isSingleValue() || property.type().equals("object")) {
            return Rule.NONE;
        }
        String value = plain(property.asString());
        if (PASSABLE.contains(subject)) {
            return NO.contains(value) ? Rule.SOLID : Rule.NONE;
        }
        if (!solid.decidesWalking()) {
            return guessFromName(property.asString());
        }
        // Before properties had types, a tile was marked by having "blocked" at all.
        boolean marked = value.isEmpty()
                && !subject.contains("lision")
                && property.customType().isEmpty();
        return YES.contains(value) || marked || guessFromName(value).decidesWalking() ? solid : Rule.NONE;
    }
}
