package quiver.effects;

import com.artemis.BaseSystem;
import com.artemis.annotations.SkipWire;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.actions.ActionQueue;
import quiver.actions.Timeline;
import quiver.inspect.Inspectable;
import quiver.internal.listeners.Failures;
import quiver.internal.parallel.Guard;
import quiver.state.SavedAs;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.state.Stateful;
import quiver.turns.TurnSystem;
import quiver.world.Move;
import quiver.world.Portable;
import quiver.world.QuiverWorld;
import quiver.world.WorldService;

/**
 * The service that keeps a world's timed effects. The world needs an {@link ActionQueue}, and a flag for each effect.
 *
 * <pre>{@code
 * Effect sleep = effects.defineInTurns("asleep", SecondDose.REFRESH)   // once
 *         .onStart(turns::freeze)
 *         .onEnd((entity, cause) -> turns.thaw(entity));
 * sleep.apply(troll, 3);
 * }</pre>
 *
 * <p>Effects are saved, hashed and reset with the world, and go along to another that defines them. Memory is 4 bytes an
 * entity id, and 32 bytes and one action for each effect that an entity has.
 *
 * <p>A load or a move is refused if the world does not define an effect that an entity has. To retire one that old saves
 * hold, give {@code SaveRules.withDropped} the names that the refused load lists.
 */
@SkipWire
@SavedAs("effects")
public final class Effects implements WorldService, Stateful, Portable, Inspectable {
    final ActiveEffects active = new ActiveEffects();
    List<Effect> defined = List.of();
    final Map<String, Effect> byName = new TreeMap<>();

    private final StoredEffects stored = new StoredEffects(this);
    private @Nullable QuiverWorld world;
    private @Nullable ActionQueue actions;

    @Override
    public void attach(QuiverWorld world) {
        if (this.world != null) {
            throw new IllegalArgumentException("These Effects belong to another world. Give each world its own.");
        }
        actions = systemOf(world, ActionQueue.class);
        this.world = world;
        world.trackCapacity(active::cover);
        world.onDespawn(this::despawning);
    }

    /** Defines an effect that lasts for normal turns of the world's {@link TurnSystem}, whatever the entity's own speed. */
    public Effect defineInTurns(String name, SecondDose secondDose) {
        return define(name, secondDose, systemOf(world(), TurnSystem.class).timeline(), TurnSystem.TICKS_PER_TURN);
    }

    /** Defines an effect that lasts for the queue's milliseconds, which follow its pause and its time scale. */
    public Effect defineInMillis(String name, SecondDose secondDose) {
        return define(name, secondDose, actions().milliseconds(), 1);
    }

    /** The effect of this name. An unknown name is an error. */
    public Effect get(String name) {
        Effect effect = byName.get(name);
        if (effect == null) {
            throw new IllegalArgumentException("The world has no effect \"" + name + "\""
                    + (byName.isEmpty() ? "" : ", only " + String.join(", ", byName.keySet()))
                    + ". Define it with defineInTurns() or defineInMillis().");
        }
        return effect;
    }

    /** The effects in the order they were defined. The list is immutable, and asking for it allocates nothing. */
    public List<Effect> all() {
        return defined;
    }

    /** Cures each effect of an entity, in the order they were defined. If a handler throws, the rest are cured first. */
    public void cureAll(int entity) {
        Guard.of(world().workers()).checkMayChange("cure an effect");
        Failures.throwIfAny(endAll(entity, EndCause.CURED));
    }

    /** Makes room for this many effects on all entities together, and for their actions. It changes no hash. */
    public void reserve(int count) {
        actions().reserveMore(count);
        active.reserve(count);
    }

    @Override
    public void save(StateWriter out) {
        stored.save(out);
    }

    @Override
    public void load(StateReader in) {
        stored.load(in);
    }

    /** The definitions stay. */
    @Override
    public void reset() {
        active.clear();
    }

    @Override
    public void nameConstants(BiConsumer<String, Object> names) {
        byName.forEach((name, effect) -> names.accept("the effect " + name, effect));
    }

    @Override
    public void pack(Move move) {
        stored.pack(move);
    }

    @Override
    public void describe(int entity, Details out) {
        defined.stream()
                .filter(effect -> effect.has(entity))
                .forEach(effect -> out.add("effects", effect.name(), effect.describe(entity)));
    }

    QuiverWorld world() {
        if (world == null) {
            throw new IllegalStateException(
                    "These Effects have no world yet. Add them with WorldBuilder.service(), and "
                            + "define effects in a system's initialize() or once the world is built.");
        }
        return world;
    }

    ActionQueue actions() {
        return actions != null ? actions : systemOf(world(), ActionQueue.class);
    }

    private Effect define(String name, SecondDose secondDose, Timeline timeline, int ticksPerUnit) {
        Guard.of(world().workers()).checkNotParallel("define an effect");
        if (byName.containsKey(name)) {
            throw new IllegalArgumentException("An effect named " + name + " exists already. Define each once.");
        }
        Effect effect = new Effect(this, name, secondDose, timeline, ticksPerUnit);
        defined = Stream.concat(defined.stream(), Stream.of(effect)).toList();
        byName.put(name, effect);
        return effect;
    }

    private void despawning(int entity) {
        if (active.first(entity) == ActiveEffects.NONE) {
            return;
        }
        Throwable failure = world().isRearranging() ? null : endAll(entity, EndCause.DESPAWNED);
        for (int record; (record = active.first(entity)) != ActiveEffects.NONE; ) {
            actions().cancel(active.ticket(record));
            active.remove(entity, record);
        }
        Failures.throwIfAny(failure);
    }

    /** Handlers may change the list, so each step looks for its place again. No effect is ended twice. */
    private @Nullable Throwable endAll(int entity, EndCause cause) {
        Throwable failure = null;
        for (int from = 0, record; (record = active.firstFrom(entity, from)) != ActiveEffects.NONE; ) {
            Effect effect = defined.get(active.effect(record));
            from = effect.index + 1;
            try {
                effect.end(entity, cause);
            } catch (Throwable e) {
                failure = Failures.merge(failure, e);
            }
        }
        return failure;
    }

    private static <T extends BaseSystem> T systemOf(QuiverWorld world, Class<T> type) {
        T system = world.getSystem(type);
        if (system == null) {
            throw new IllegalArgumentException(
                    "Effects need the world's " + type.getSimpleName() + ". Add one with WorldBuilder.with().");
        }
        return system;
    }
}
