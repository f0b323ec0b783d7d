package quiver.internal.world.moving;

import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The longs that a move copies as they are. Between worlds with one seed, which issue equal handles and tickets, any of
 * those among them would come to name a stranger.
 */
final class CopiedNumbers {
    private final Long2ObjectMap<String> holders = new Long2ObjectLinkedOpenHashMap<>();
    private final Set<Object> containersSeen = Collections.newSetFromMap(new IdentityHashMap<>());
    private LongPredicate issued = number -> false;

    /** Notes the longs in a value, and in its arrays, collections and maps at any depth. */
    void add(String holder, @Nullable Object value) {
        List<@Nullable Object> unread = new ArrayList<>();
        unread.add(value);
        while (!unread.isEmpty()) {
            Object next = unread.remove(unread.size() - 1);
            if (next instanceof Long number) {
                holders.putIfAbsent(number.longValue(), holder);
            } else if (next instanceof long[] numbers) {
                LongStream.of(numbers).forEach(number -> holders.putIfAbsent(number, holder));
            } else if (next instanceof Object[] array && containersSeen.add(next)) {
                unread.addAll(Arrays.asList(array));
            } else if (next instanceof Collection<?> collection && containersSeen.add(next)) {
                unread.addAll(collection);
            } else if (next instanceof Map<?, ?> map && containersSeen.add(next)) {
                unread.addAll(map.keySet());
                unread.addAll(map.values());
            }
        }
    }

    void watchFor(LongPredicate issuedNumbers) {
        issued = issued.or(issuedNumbers);
    }

    /** What holds the first number that was issued in the world that is being left. */
    Optional<String> firstHolderOfIssued() {
        return holders.long2ObjectEntrySet().stream()
                .filter(entry -> issued.test(entry.getLongKey()))
                .map(Map.Entry::getValue)
                .findFirst();
    }
}
