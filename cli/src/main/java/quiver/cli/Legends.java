package quiver.cli;

import static quiver.internal.text.Spelling.plain;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import quiver.maps.Legend;
import quiver.tiled.level.TiledLevel;
import quiver.tiles.TerrainType;

/** Parses the text of {@code --legend}, whose entries add to the usual symbols or change them. */
final class Legends {
    /** Any character can be a symbol, a comma or an equals sign too, so entries are matched and not split. */
    private static final Pattern ENTRY = Pattern.compile(
            "\\s*?(?:(?<symbol>space|[^\\x{10000}-\\x{10FFFF}])\\s*=(?<terrain>[\\w -]+)|sokoban\\s*)(?:,|$)",
            Pattern.CASE_INSENSITIVE);

    private static final String START = "start";

    private Legends() {}

    static Legend parse(@Nullable String text) {
        Legend legend = Legend.ASCII;
        if (text == null) {
            return legend;
        }
        String starts = "";
        Matcher entry = ENTRY.matcher(text);
        for (int at = 0; at < text.length() || at == 0; at = entry.end()) {
            if (!entry.region(at, text.length()).lookingAt()) {
                throw new IllegalArgumentException("--legend takes SYMBOL=TERRAIN, as in 'T=tree,space=floor', or"
                        + " sokoban; not '" + text.substring(at) + "'.");
            }
            String symbol = entry.group("symbol");
            if (symbol == null) {
                legend = Legend.SOKOBAN;
                continue;
            }
            char character = symbol.length() == 1 ? symbol.charAt(0) : ' ';
            starts = starts.replace(String.valueOf(character), "");
            if (plain(entry.group("terrain")).equals(START)) {
                starts += character;
            } else {
                legend = legend.with(character, typeNamed(entry.group("terrain")));
            }
        }
        return starts.isEmpty() ? legend : legend.withStart(starts, TerrainType.FLOOR);
    }

    private static TerrainType typeNamed(String name) {
        return TiledLevel.COMMON_TYPES.stream()
                .filter(type -> plain(type.name()).equals(plain(name)))
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException("--legend knows no terrain '" + name.strip() + "'. Use "
                        + TiledLevel.COMMON_TYPES.stream()
                                .map(TerrainType::name)
                                .collect(Collectors.joining(", ")) + " or " + START
                        + "."));
    }
}
