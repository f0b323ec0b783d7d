package quiver.internal.parallel;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * One object for each thread that asks, made on its first call. Unlike the values of a {@link ThreadLocal}, they go when
 * this does, even if they refer back to it. A call takes time in proportion to the living threads that have asked.
 */
public final class PerThread<T> {
    private final Supplier<? extends T> factory;
    private volatile List<Entry<T>> entries = List.of();

    private record Entry<T>(long threadId, WeakReference<Thread> thread, T value) {
        boolean hasEnded() {
            Thread user = thread.get();
            return user == null || !user.isAlive();
        }
    }

    public PerThread(Supplier<? extends T> factory) {
        this.factory = factory;
    }

    public T get() {
        List<Entry<T>> known = entries;
        long threadId = Thread.currentThread().getId();
        for (int i = 0; i < known.size(); i++) {
            if (known.get(i).threadId == threadId) {
                return known.get(i).value;
            }
        }
        return add(Thread.currentThread());
    }

    private synchronized T add(Thread thread) {
        T value = factory.get();
        List<Entry<T>> grown = new ArrayList<>(entries);
        grown.removeIf(Entry::hasEnded);
        grown.add(new Entry<>(thread.getId(), new WeakReference<>(thread), value));
        entries = grown;
        return value;
    }
}
