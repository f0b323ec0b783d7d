package quiver.levels;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/** What a game knows of its levels besides their worlds. A load replaces it whole. */
final class Ledger {
    /** In the order that they were first built. */
    final Map<String, Level> levels = new LinkedHashMap<>();

    /** The least recently used comes first. */
    final List<Level> awake = new ArrayList<>();

    /** How often the level of each name has been discarded. */
    final Map<String, Integer> discards = new TreeMap<>();

    final LongSet watched = new LongOpenHashSet();

    /** The watched entities that have died, and that some level has yet to hear of. */
    final LongArrayList deaths = new LongArrayList();

    @Nullable
    Level current;

    /** The frozen levels lack their snapshots, and the others their worlds. */
    static Ledger load(StateReader in, Function<String, Level> newLevel) {
        Ledger ledger = new Ledger();
        ledger.watched.addAll(LongArrayList.wrap(longs(in, "watched")));
        ledger.deaths.addAll(LongArrayList.wrap(longs(in, "deaths")));
        StateReader discards = in.section("discards");
        discards.names().forEach(name -> ledger.discards.put(name, discards.getInt(name, 1, Integer.MAX_VALUE - 2)));
        StateReader levels = in.section("levels");
        for (String name : levels.names()) {
            Level level = newLevel.apply(name);
            StateReader stored = levels.section(name);
            level.deathsHeard = stored.getInt("deathsHeard", 0, ledger.deaths.size());
            if (stored.has("hash")) {
                long[] residents =
                        LongStream.of(longs(stored, "residents")).sorted().toArray();
                level.frozen = new Level.Frozen(null, stored.getLong("hash"), residents);
            }
            ledger.levels.put(name, level);
        }
        List<String> awake = in.getTexts("awake");
        List<String> notFrozen = ledger.levels.values().stream()
                .filter(level -> !level.isFrozen())
                .map(Level::name)
                .sorted()
                .toList();
        in.require(
                awake.stream().sorted().toList().equals(notFrozen), "awake", "are not the levels that are not frozen");
        awake.forEach(name -> ledger.awake.add(ledger.levels.get(name)));
        String current = in.getText("current");
        in.require(current.isEmpty() || awake.contains(current), "current", "is not a level that is awake");
        ledger.current = ledger.levels.get(current);
        return ledger;
    }

    void save(StateWriter out) {
        out.put("current", current == null ? "" : current.name())
                .put("awake", awake.stream().map(Level::name).toList())
                .putArray("watched", watched.longStream().sorted().toArray())
                .putArray("deaths", deaths.toLongArray());
        discards.forEach(out.section("discards")::put);
        StateWriter byName = out.section("levels");
        for (Level level : levels.values()) {
            StateWriter section = byName.section(level.name()).put("deathsHeard", level.deathsHeard);
            if (level.frozen != null) {
                section.put("hash", level.frozen.hash()).putArray("residents", level.frozen.residents());
            }
        }
    }

    @Nullable
    Level levelOf(long handle) {
        // Levels of format 1 have equal handles, and the one that is meant is the current level's.
        if (current != null && current.contains(handle)) {
            return current;
        }
        return Stream.concat(awake.stream(), levels.values().stream())
                .filter(level -> level.contains(handle))
                .findFirst()
                .orElse(null);
    }

    /** Makes a level the last to be frozen. */
    void touch(Level level) {
        awake.remove(level);
        awake.add(level);
    }

    /** The name of a level's world. One that replaces a discarded level has another, and so another seed and handles. */
    String worldName(String level) {
        return discards.containsKey(level) ? level + " #" + (discards.get(level) + 1) : level;
    }

    boolean hasNewsFor(Level level) {
        return level.world != null && level.deathsHeard < deaths.size();
    }

    void forgetDeathsHeardByAll() {
        if (!deaths.isEmpty()) {
            int heard = levels.values().stream()
                    .mapToInt(level -> level.deathsHeard)
                    .min()
                    .orElse(deaths.size());
            deaths.removeElements(0, heard);
            levels.values().forEach(level -> level.deathsHeard -= heard);
        }
    }

    private static long[] longs(StateReader in, String name) {
        return in.getArray(name, long[].class, in.length(name));
    }
}
