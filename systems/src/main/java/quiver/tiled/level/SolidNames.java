package quiver.tiled.level;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import quiver.internal.text.Spelling;
import quiver.tiles.TerrainType;

/** What a name says about being in the way, in a map that was made for another engine. */
final class SolidNames {
    /** Splits {@code WORLD_COLLISION}, {@code outerWalls} and {@code NPCBlockers2} alike, and leaves digits out. */
    private static final Pattern WORD = Pattern.compile("\\p{Lu}?\\p{Ll}++|\\p{Lu}+(?!\\p{Ll})|\\p{Lo}++");

    /** Nothing but a collision layer is called this, so it counts anywhere in a name. */
    private static final Pattern COLLISION = Pattern.compile("[ck]oll?isi[oó]n|collid");

    private static final Pattern COLLISION_ALONE =
            Pattern.compile("[ck]oll?isi[oó]n(e?s)?|collid(e|es|ers?|ables?|eable|ing)");
    private static final Pattern NO_COLLISION = Pattern.compile("(no|non|not|un)[ck]oll?i[sd].*");
    private static final Pattern WALL_OR_SOLID = Pattern.compile("(walls?|solids?|obstacles?|blocked|blocking|blockers?"
            + "|barriers?|impass[ai]ble|unpassable|(?:un|non|not)walkable|nowalk)(?:layer|tiles|objects)?");

    private static final Set<String> NEGATIONS = words("no non not without off free none ignore ignored disabled");

    /** What touches or is touched without being stopped. */
    private static final Set<String> SENSORS = words("trigger triggers sensor sensors camera spawn spawns spawner");

    /** What a layer may stop in place of walkers. Walls stop these too, so it does not count against a layer of walls. */
    private static final Set<String> NOT_WALKERS =
            words("light lights lighting sight vision los fov sound audio bullet bullets projectile projectiles");

    /** Before "walls", these words mean something that is not in the way, or not all of it. */
    private static final Set<String> SCENERY = words("above over overhead on below under behind back background bg fake"
            + " secret floor floors ground decor decorative shadow shadows");

    /** These say where a thing is or how it is drawn, and not what it is. */
    private static final Set<String> FILLERS = words("layer layers tile tiles object objects obj shape shapes box boxes"
            + " block blocks line lines area areas zone zones mask map group static main copy of inner outer upper lower"
            + " left right bottom front north south east west interior exterior inside outside low high base large"
            + " small terrain level lvl a b c l v");

    private static final Set<String> QUESTIONS = words("is has can ge");

    private SolidNames() {}

    /** A layer's name counts if it is about collisions, or its last word of substance is a word for solid. */
    static Rule ofLayer(String name) {
        List<String> words = wordsOf(name);
        boolean ofWalkers = Collections.disjoint(words, NOT_WALKERS);
        if (!ofWalkers && words.stream().noneMatch(word -> ofWord(word).terrain() != null)) {
            return Rule.NONE;
        }
        if (words.stream().anyMatch(word -> COLLISION.matcher(word).find())) {
            return denies(words) ? Rule.NONE : Rule.SOLID;
        }
        words.removeAll(FILLERS);
        int last = words.size() - 1;
        if (last > 0 && Set.of("no", "non", "not").contains(words.get(last - 1))) {
            return ofWord(words.get(last - 1) + words.get(last));
        }
        return last < 0 || denies(words) || !Collections.disjoint(words, SCENERY) ? Rule.NONE : ofWord(words.get(last));
    }

    /** The name of a class or an object must say nothing else: a {@code MovingObstacle} is the game's to handle. */
    static Rule ofThing(String name) {
        List<String> words = wordsOf(name);
        words.removeAll(FILLERS);
        return ofWord(String.join("", words));
    }

    /** A property's name in lower case, without the {@code is} of {@code isSolid} and the like. */
    static String subjectOf(String property) {
        List<String> words = wordsOf(property);
        if (words.size() > 1 && QUESTIONS.contains(words.get(0))) {
            return String.join("", words.subList(1, words.size()));
        }
        return Spelling.plain(property);
    }

    /** For one word in lower case. */
    static Rule ofWord(String word) {
        if (COLLISION_ALONE.matcher(word).matches()) {
            return Rule.SOLID;
        }
        if (!WALL_OR_SOLID.matcher(word).matches()) {
            return Rule.NONE;
        }
        return word.startsWith("wall") ? Rule.of(TerrainType.WALL) : Rule.SOLID;
    }

    /** Whether a layer says that it is not solid, whatever its group is called. */
    static boolean denies(String name) {
        return denies(wordsOf(name));
    }

    private static boolean denies(List<String> words) {
        return words.stream()
                .anyMatch(word -> NEGATIONS.contains(word)
                        || SENSORS.contains(word)
                        || NO_COLLISION.matcher(word).matches());
    }

    private static List<String> wordsOf(String name) {
        List<String> words = new ArrayList<>();
        WORD.matcher(name).results().forEach(word -> words.add(word.group().toLowerCase(Locale.ROOT)));
        return words;
    }

    private static Set<String> words(String spaced) {
        return Set.of(spaced.split(" ", -1));
    }
}
