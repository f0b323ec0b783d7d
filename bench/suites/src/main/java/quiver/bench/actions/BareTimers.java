package quiver.bench.actions;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.stream.Stream;

/** The limit: one list of payloads a frame, with no order within it and no tickets, types or targets. */
final class BareTimers extends Timers {
    private static final int FRAMES = 128;

    private final LongArrayList[] payloadsByFrame =
            Stream.generate(LongArrayList::new).limit(FRAMES).toArray(LongArrayList[]::new);

    @Override
    long schedule(long due, long payload) {
        listAt(due).add(payload);
        return 0;
    }

    @Override
    boolean cancel(long ticket) {
        throw new UnsupportedOperationException("Bare lists cannot cancel.");
    }

    @Override
    void fireDue() {
        LongArrayList due = listAt(now);
        for (int i = 0; i < due.size(); i++) {
            fired(due.getLong(i));
        }
        due.clear();
    }

    private LongArrayList listAt(long time) {
        return payloadsByFrame[(int) ((time - 1) / FRAME_MILLIS) & (FRAMES - 1)];
    }
}
