package quiver.effects;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.world.Move;

/** Saves, loads and moves the records of effects, by name. Their flags and actions are stored by the world and the queue. */
final class StoredEffects {
    private final Effects effects;

    StoredEffects(Effects effects) {
        this.effects = effects;
    }

    /** An effect that nobody has is left out, so defining one changes no hash. */
    void save(StateWriter out) {
        ActiveEffects active = effects.active;
        List<IntArrayList> holders =
                effects.defined.stream().map(effect -> new IntArrayList()).toList();
        IntStream.range(0, active.idsCovered())
                .forEach(entity -> forEachRecord(
                        entity, record -> holders.get(active.effect(record)).add(entity)));
        effects.byName.forEach((name, effect) -> {
            int[] entities = holders.get(effect.index).toIntArray();
            if (entities.length > 0) {
                int[] records = IntStream.of(entities)
                        .map(entity -> active.find(entity, effect.index))
                        .toArray();
                out.section(name)
                        .putArray("entities", entities)
                        .putArray(
                                "ticksLeft",
                                IntStream.of(records)
                                        .mapToLong(effect::ticksLeft)
                                        .toArray())
                        .putArray(
                                "ticksToPulse",
                                IntStream.of(records)
                                        .mapToLong(record -> effect.ticksLeft(record) - active.afterPulse(record))
                                        .toArray())
                        .putArray(
                                "doses",
                                IntStream.of(records).map(active::doses).toArray())
                        .putArray(
                                "tickets",
                                IntStream.of(records).mapToLong(active::ticket).toArray());
            }
        });
    }

    void load(StateReader in) {
        for (String name : in.names()) {
            Effect effect = effects.byName.get(name);
            if (effect == null) {
                in.drop(name);
            } else {
                load(effect, in.section(name));
            }
        }
    }

    void pack(Move move) {
        ActiveEffects active = effects.active;
        for (int entity : move.entities()) {
            forEachRecord(entity, record -> {
                String name = effects.defined.get(active.effect(record)).name();
                Effects there = move.counterpart(Effects.class);
                Effect effect = there.byName.get(name);
                if (effect == null) {
                    throw move.refusal("entity " + entity + " has the effect \"" + name
                            + "\", which the other world lacks. Define it there, or cure it first");
                }
                move.then(() -> restore(
                        there.active,
                        move.arrived(entity),
                        effect,
                        move.ticket(active.ticket(record)),
                        active.afterPulse(record),
                        active.doses(record)));
            });
        }
    }

    private void load(Effect effect, StateReader in) {
        int[] entities = in.getEntities("entities");
        long[] left = getTicks(in, "ticksLeft", entities.length);
        long[] toPulse = getTicks(in, "ticksToPulse", entities.length);
        int[] doses = in.getInts("doses", entities.length, 1, Integer.MAX_VALUE);
        long[] tickets = in.getArray("tickets", long[].class, entities.length);
        in.then(() -> {
            for (int i = 0; i < entities.length; i++) {
                restore(effects.active, entities[i], effect, tickets[i], left[i] - toPulse[i], doses[i]);
            }
        });
    }

    /** Leaves out the void records, whose actions will never fire. */
    private void forEachRecord(int entity, IntConsumer visitor) {
        ActiveEffects active = effects.active;
        for (int record = active.first(entity); record != ActiveEffects.NONE; record = active.next(record)) {
            if (effects.actions().isPending(active.ticket(record))) {
                visitor.accept(record);
            }
        }
    }

    private static long[] getTicks(StateReader in, String name, int count) {
        long[] ticks = in.getArray(name, long[].class, count);
        in.require(
                LongStream.of(ticks).allMatch(each -> each >= 0 && each <= Effect.MAX_TICKS),
                name,
                "leave the range of time");
        return ticks;
    }

    private static void restore(
            ActiveEffects active, int entity, Effect effect, long ticket, long afterPulse, int doses) {
        int record = active.findOrAdd(entity, effect.index);
        active.setTiming(record, ticket, afterPulse);
        active.setDoses(record, doses);
    }
}
