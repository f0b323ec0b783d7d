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
import org.jspecify.annotations.Nullable;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/** What a game knows of its levels besides their worlds. A load replaces it whole. */
final class Ledger {
    /** In the order that they were first built. Change it by {@link #add} and {@link #remove}. */
    final Map<String, Level> levels = new LinkedHashMap<>();

    /** The same, for a loop that allocates nothing. */
    private final List<Level> listed = new ArrayList<>();

    /** The least recently used comes first. */
    final List<Level> awake = new ArrayList<>();

    /** How often the level of each name has been discarded. */
    final Map<String, Integer> discards = new TreeMap<>();

    final LongSet watched = new LongOpenHashSet();

    /** The watched entities that have died, and that some level has yet to hear of. */
    final LongArrayList deaths = new LongArrayList();

    @Nullable
    Level current;

    /** Whether the game began as a file of one world, so that no two levels have the same handle of format 1. */
    boolean beganAsOneWorld;

    /** The frozen levels lack their snapshots, and the others their worlds. */
    static Ledger load(StateReader in, Function<String, Level> newLevel) {
        Ledger ledger = new Ledger();
        ledger.watched.addAll(LongArrayList.wrap(longs(in, "watched")));
        ledger.deaths.addAll(LongArrayList.wrap(longs(in, "deaths")));
        ledger.beganAsOneWorld = in.getInt("beganAsOneWorld", 0, 1) == 1;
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
                Map<String, LongSet> claims = new TreeMap<>();
                StateReader claimed = stored.section("claims");
                claimed.names()
                        .forEach(relation -> claims.put(relation, new LongOpenHashSet(longs(claimed, relation))));
                level.frozen = new Level.Frozen(null, stored.getLong("hash"), residents, claims);
            }
            ledger.add(level);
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
                .putArray("watched", sorted(watched))
                .putArray("deaths", deaths.toLongArray());
        out.put("beganAsOneWorld", beganAsOneWorld ? 1 : 0);
        discards.forEach(out.section("discards")::put);
        StateWriter byName = out.section("levels");
        for (Level level : levels.values()) {
            StateWriter section = byName.section(level.name()).put("deathsHeard", level.deathsHeard);
            if (level.frozen != null) {
                section.put("hash", level.frozen.hash()).putArray("residents", level.frozen.residents());
                StateWriter claims = section.section("claims");
                level.frozen.claims().forEach((relation, targets) -> claims.putArray(relation, sorted(targets)));
            }
        }
    }

    @Nullable
    Level levelOf(long handle) {
        // Levels of format 1 have equal handles, and the one that is meant is the current level's.
        if (current != null && current.contains(handle)) {
            return current;
        }
        Level found = firstWith(handle, awake);
        return found != null ? found : firstWith(handle, listed);
    }

    /** The target of every parked link is watched, so the levels are asked about few entities. */
    boolean isClaimed(String relation, long target) {
        if (watched.contains(target)) {
            for (int i = 0; i < listed.size(); i++) {
                if (listed.get(i).claims(relation).contains(target)) {
                    return true;
                }
            }
        }
        return false;
    }

    void add(Level level) {
        levels.put(level.name(), level);
        listed.add(level);
    }

    void remove(Level level) {
        levels.remove(level.name());
        listed.remove(level);
        awake.remove(level);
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

    private static @Nullable Level firstWith(long handle, List<Level> levels) {
        for (int i = 0; i < levels.size(); i++) {
            if (levels.get(i).contains(handle)) {
                return levels.get(i);
            }
        }
        return null;
    }

    private static long[] sorted(LongSet handles) {
        return handles.longStream().sorted().toArray();
    }

    private static long[] longs(StateReader in, String name) {
        return in.getArray(name, long[].class, in.length(name));
    }
}
