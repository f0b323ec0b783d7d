package quiver.world;

import com.artemis.utils.IntBag;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quiver.internal.ids.Generations;
import quiver.internal.parallel.Guard;
import quiver.internal.world.saving.Stores;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/** A world's flags by name. A flag that no entity has is no part of the state, so declaring one changes no hash. */
final class Flags implements Stores.Flags {
    /** A despawn reads every flag. */
    static final int MAX_FLAGS = 256;

    private static final String SECTION = "flags";

    private final Map<String, Flag> flagByName = new TreeMap<>();
    private final Flag[] flags;

    Flags(Collection<String> names, Generations generations, Guard guard) {
        names.forEach(name -> flagByName.put(name, new Flag(name, generations, guard)));
        flags = flagByName.values().toArray(Flag[]::new);
        if (flags.length > 0) {
            // Not left to the first negate(), which may be called on any thread.
            generations.trackLiving();
        }
    }

    static void checkMayDeclare(String name, Collection<String> declared) {
        if (name.isBlank() || name.contains("/")) {
            throw new IllegalArgumentException(
                    "\"" + name + "\" cannot name a flag. Use a name that is not blank and has no slash.");
        }
        if (declared.size() == MAX_FLAGS && !declared.contains(name)) {
            throw new IllegalArgumentException("A world can have " + MAX_FLAGS + " flags, and \"" + name
                    + "\" is one too many. Keep states that seldom change in components, or related ones in a column.");
        }
    }

    List<Flag> all() {
        return List.of(flags);
    }

    Flag get(String name) {
        Flag flag = flagByName.get(name);
        if (flag == null) {
            throw new IllegalArgumentException("The world has no flag \"" + name + "\""
                    + (flags.length == 0 ? "" : ", only " + String.join(", ", flagByName.keySet()))
                    + ". Declare it with WorldBuilder.flags().");
        }
        return flag;
    }

    @Override
    public void nameConstants(BiConsumer<String, Object> names) {
        flagByName.forEach((name, flag) -> names.accept("the flag " + name, flag));
    }

    @Override
    public void save(StateWriter state) {
        if (inUse().findAny().isPresent()) {
            StateWriter out = state.section(SECTION);
            inUse().forEach(flag -> out.putArray(flag.name(), flag.entities.toArray()));
        }
    }

    @Override
    public void load(StateReader state) {
        // A second reading finds what listeners have done since the first.
        state.then(() -> inUse().forEach(flag -> flag.entities.clear()));
        if (!state.has(SECTION)) {
            return;
        }
        StateReader in = state.section(SECTION);
        for (String name : in.names()) {
            Flag flag = flagByName.get(name);
            if (flag == null) {
                in.drop(name);
            } else {
                int[] entities = in.getEntities(name);
                in.then(() -> flag.entities.addAll(entities, entities.length));
            }
        }
    }

    void pack(Move move, Flags there) {
        int[] moving = move.entities();
        for (Flag flag : flags) {
            int[] entities = IntStream.of(moving).filter(flag).toArray();
            if (entities.length > 0) {
                Flag counterpart = there.flagByName.get(flag.name());
                if (counterpart == null) {
                    throw move.refusal("entity " + entities[0] + " has the flag \"" + flag
                            + "\", which the other world lacks. Declare it with WorldBuilder.flags()");
                }
                move.then(() -> IntStream.of(entities).map(move::arrived).forEach(counterpart::add));
            }
        }
    }

    Stream<Flag> of(int entity) {
        return Stream.of(flags).filter(flag -> flag.has(entity));
    }

    void removeAllFrom(int entity) {
        for (Flag flag : flags) {
            flag.entities.remove(entity);
        }
    }

    void removeAllFrom(IntBag entities) {
        for (Flag flag : flags) {
            for (int i = 0; i < entities.size() && flag.count() > 0; i++) {
                flag.entities.remove(entities.get(i));
            }
        }
    }

    private Stream<Flag> inUse() {
        return Stream.of(flags).filter(flag -> flag.count() > 0);
    }
}
