package quiver.actions;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.inspect.Inspectable;
import quiver.internal.ids.IdKeys;
import quiver.internal.inspect.Line;
import quiver.internal.state.SnapshotWriter;
import quiver.internal.world.moving.PlannedMove;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.world.Move;
import quiver.world.Prefetcher;

/** Saves, restores, moves and describes the actions of a queue. Types and timelines go by name, and tickets keep their values. */
final class PendingActions {
    private final ActionQueue queue;
    private final ActionLists lists;

    PendingActions(ActionQueue queue, ActionLists lists) {
        this.queue = queue;
        this.lists = lists;
    }

    void save(StateWriter out) {
        SnapshotWriter.of(out).put("key", lists.key()).takeArray("spareTickets", lists.spareTickets());
        StateWriter timelines = out.section("timelines");
        queue.timelines().stream()
                .sorted(Comparator.comparing(Timeline::toString))
                .forEach(timeline -> save(timeline, timelines.section(timeline.toString())));
    }

    /** Actions are scheduled again in firing order, from a pool that is set up to issue their old tickets. */
    void load(StateReader in) {
        boolean keyed = in.has("key");
        long key = keyed ? in.getLong("key") : IdKeys.LEGACY_KEY;
        in.require(IdKeys.isForTickets(key), "key", "is not a key of tickets");
        LongArrayList tickets = new LongArrayList();
        LongArrayList spare = LongArrayList.wrap(plainTickets(in, "spareTickets", key));
        in.then(() -> lists.restart(tickets));
        StateReader timelines = in.section("timelines");
        for (String name : timelines.names()) {
            Timeline timeline = queue.timelineNamed(name);
            if (timeline == null) {
                timelines.drop(name);
            }
            load(timeline, timelines.section(name), key, tickets, spare);
        }
        // After 2³⁰ uses of one slot a legacy ticket is negative, and would be decoded with a new key.
        boolean takesNewKey = !keyed && tickets.longStream().allMatch(plain -> (plain & IdKeys.LEGACY) != 0);
        in.then(() -> lists.setKey(takesNewKey ? queue.keyOfSeed() : key));
        tickets.addAll(spare);
        in.require(ActionPool.canIssue(tickets), "spareTickets", "do not fit the tickets of the pending actions");
    }

    /** An action goes along with its target, and keeps the ticks that it has left. */
    void pack(Move move, TargetIndex byTarget) {
        PlannedMove planned = (PlannedMove) move;
        planned.recogniseTickets(lists::issued);
        int[] entities = move.entities();
        for (int slot : byTarget.pendingFor(entities)) {
            pack(move, slot);
        }
        // An entity that comes back has the same handle, so actions that were left here would fire after all.
        for (int entity : entities) {
            long handle = queue.handle(entity);
            planned.last(() -> byTarget.discardAll(entity, handle));
        }
    }

    private void pack(Move move, int slot) {
        Timeline timeline = queue.typeOf(slot).timeline;
        String name = queue.typeOf(slot).name;
        ActionType type = move.counterpart(ActionQueue.class).typeNamed(name);
        if (type == null || !type.timeline.toString().equals(timeline.toString())) {
            throw move.refusal("the other world has no action type " + name + " on " + timeline
                    + ". Define it there, or cancel the action first");
        }
        long ticket = lists.ticket(slot);
        long delay = lists.due(slot) - timeline.now();
        if (delay > ActionPool.MAX_TIME - type.timeline.now()) {
            throw move.refusal("a pending " + name + " would be due after the end of time there");
        }
        move.copiesUnchanged("the payload of a pending " + name, lists.payload(slot));
        move.first(() -> move.reissue(ticket, copy(slot, delay, move.handle(lists.target(slot)), type)));
    }

    private long copy(int slot, long delay, long target, ActionType type) {
        ActionQueue there = type.timeline.queue;
        return lists.repeats(slot)
                ? there.repeat(type, delay, lists.period(slot), target, lists.payload(slot))
                : there.schedule(type, delay, target, lists.payload(slot));
    }

    /** The slots of a target's actions, soonest first. */
    int[] search(long target) {
        return IntStream.iterate(0, slot -> slot < lists.end(), slot -> slot + ActionPool.SLOT_LONGS)
                .filter(slot -> lists.isPending(slot) && lists.target(slot) == target)
                .boxed()
                .sorted(Comparator.comparingLong(lists::due))
                .mapToInt(slot -> slot)
                .toArray();
    }

    void describe(int[] slots, Inspectable.Details out) {
        for (int slot : slots) {
            ActionType type = queue.typeOf(slot);
            long delay = lists.due(slot) - type.timeline.now();
            String payload = out.textOf(lists.payload(slot));
            out.add("actions", type.name, Line.ofAction(type.timeline.toString(), delay, lists.period(slot), payload));
        }
    }

    private void save(Timeline timeline, StateWriter out) {
        int[] slots = timeline.pending();
        long[] tickets = new long[slots.length];
        long[] delays = new long[slots.length];
        int[] periods = new int[slots.length];
        long[] targets = new long[slots.length];
        long[] payloads = new long[slots.length];
        int[] types = new int[slots.length];
        List<String> typeNames = new ArrayList<>();
        int[] storedTypes = new int[queue.typeCount()];
        Arrays.fill(storedTypes, -1);
        for (int i = 0; i < slots.length; i++) {
            if (i % Prefetcher.BATCH == 0) {
                lists.prefetch(slots, i, Math.min(i + Prefetcher.BATCH, slots.length));
            }
            int slot = slots[i];
            tickets[i] = lists.ticket(slot);
            delays[i] = lists.due(slot) - timeline.now();
            periods[i] = lists.period(slot);
            targets[i] = lists.target(slot);
            payloads[i] = lists.payload(slot);
            if (storedTypes[lists.type(slot)] < 0) {
                storedTypes[lists.type(slot)] = typeNames.size();
                typeNames.add(queue.typeOf(slot).name);
            }
            types[i] = storedTypes[lists.type(slot)];
        }
        SnapshotWriter.of(out)
                .put("now", timeline.now())
                .put("goal", timeline.goal())
                .put("fired", timeline.fired())
                .put("alreadyDue", timeline.alreadyDue())
                .takeArray("tickets", tickets)
                .takeArray("delays", delays)
                .takeArray("periods", periods)
                .takeArray("targets", targets)
                .takeArray("payloads", payloads)
                .takeArray("types", types)
                .put("typeNames", typeNames);
    }

    private void load(@Nullable Timeline timeline, StateReader in, long key, LongArrayList kept, LongArrayList spare) {
        long now = in.getLong("now", 0, ActionPool.MAX_TIME);
        long goal = in.getLong("goal", now, ActionPool.MAX_TIME);
        long fired = in.getLong("fired", 0, Long.MAX_VALUE / 2);
        int count = in.length("tickets");
        int alreadyDue = in.getInt("alreadyDue", 0, count);
        long[] tickets = plainTickets(in, "tickets", key);
        long[] delays = in.getArray("delays", long[].class, count);
        int[] periods = in.getInts("periods", count, 0, Integer.MAX_VALUE);
        long[] targets = in.getArray("targets", long[].class, count);
        long[] payloads = in.getArray("payloads", long[].class, count);
        @Nullable ActionType[] known = typesOf(timeline, in);
        int[] types = in.getInts("types", count, 0, known.length - 1);
        kept.ensureCapacity(kept.size() + count);
        for (int i = 0; i < count; i++) {
            in.require(delays[i] >= 0 && delays[i] <= ActionPool.MAX_TIME - now, "delays", "leave the range of time");
            if (known[types[i]] != null) {
                kept.add(tickets[i]);
            } else {
                spare.add(ActionPool.ticketAfter(tickets[i]));
            }
        }
        if (timeline == null) {
            return;
        }
        in.then(() -> {
            timeline.restart(now, goal, fired);
            for (int i = 0; i < count; i++) {
                ActionType type = known[types[i]];
                if (type != null) {
                    long due = now + delays[i];
                    int list = i < alreadyDue ? timeline.listFor(due) : timeline.waitingListFor(due);
                    int slot = lists.nextSlot();
                    lists.add(list, due, type.index, targets[i], payloads[i]);
                    if ((tickets[i] & IdKeys.LEGACY) != 0) {
                        lists.keepLegacyTicket(slot);
                    }
                    if (periods[i] > 0) {
                        lists.setPeriod(slot, periods[i]);
                    }
                }
            }
        });
    }

    private static long[] plainTickets(StateReader in, String name, long key) {
        long[] tickets = in.getArray(name, long[].class, in.length(name));
        for (int i = 0; i < tickets.length; i++) {
            tickets[i] = IdKeys.decode(tickets[i], key);
        }
        return tickets;
    }

    /** Null for each type that the game no longer defines. */
    @SuppressWarnings("ReferenceEquality")
    private @Nullable ActionType[] typesOf(@Nullable Timeline timeline, StateReader in) {
        List<String> names = in.getTexts("typeNames");
        @Nullable ActionType[] types = new ActionType[names.size()];
        for (int i = 0; i < types.length; i++) {
            ActionType type = queue.typeNamed(names.get(i));
            if (type == null) {
                in.drop(names.get(i));
            } else if (type.timeline != timeline) {
                throw in.error(type.name, "is now on " + type.timeline + ", whose ticks differ. Give it a new name");
            }
            types[i] = type;
        }
        return types;
    }
}
