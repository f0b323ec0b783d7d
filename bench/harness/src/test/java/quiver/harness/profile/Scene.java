package quiver.harness.profile;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds the events of a made-up recording, in which times are whole milliseconds and the game runs on thread 1. */
final class Scene {
    static final long MILLI = 1_000_000;
    static final long GAME = 1;

    final Events events = new Events();
    long now;
    private long frames;

    Scene(String... systems) {
        for (String name : systems) {
            events.systems.put(new Part(name, "logic", false), events.systems.size());
        }
        events.include(new Span(0, 0));
    }

    /** A frame with a step of 16 ms. Each system has two figures: its time, and its time on the CPU. */
    Scene frame(long... millis) {
        Frame frame = events.frame(0, ++frames);
        long start = now;
        for (int system = 0; system < millis.length / 2; system++) {
            frame.addTurn(system, new Span(now, now + millis[2 * system] * MILLI), millis[2 * system + 1] * MILLI, 0);
            frame.cpuNanos += millis[2 * system + 1] * MILLI;
            now += millis[2 * system] * MILLI;
        }
        frame.thread = GAME;
        frame.stepNanos = 16 * MILLI;
        frame.span = new Span(start, now);
        events.include(frame.span);
        return this;
    }

    Scene frames(int count, long... millis) {
        IntStream.range(0, count).forEach(each -> frame(millis));
        return this;
    }

    static Sample sample(long thread, long millis, String... stack) {
        return new Sample(thread, millis * MILLI, List.of(stack));
    }

    /** Says that the recording had these events on. */
    Scene enable(String... types) {
        Stream.of(types).forEach(type -> events.settings.add(type, "enabled", 0, "true"));
        return this;
    }

    Scene lasting(long millis) {
        events.include(new Span(0, millis * MILLI));
        return this;
    }

    static Span span(long fromMillis, long toMillis) {
        return new Span(fromMillis * MILLI, toMillis * MILLI);
    }

    Profile profile() {
        return new Profile(events, thread -> true);
    }
}
