package quiver.relations;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The slow, obvious model: every link of every level in one list, by handle, oldest first. */
final class PlainLinks {
    /** The relations of {@link Ties}, in the order that it adds them. */
    enum Tie {
        INSIDE,
        FOLLOWS,
        LIKES,
        CLAIMS,
        PART_OF,
        BOUND_TO;

        boolean hasManyTargets() {
            return this == LIKES || this == BOUND_TO;
        }

        boolean isExclusive() {
            return this == CLAIMS || this == BOUND_TO;
        }

        /** These forbid cycles, and travel along. */
        boolean isTree() {
            return this == INSIDE || this == PART_OF;
        }
    }

    record Link(Tie tie, long source, long target) {}

    final Map<Long, String> levelOf = new LinkedHashMap<>();
    final Map<Long, Integer> tileOf = new HashMap<>();
    final List<Link> links = new ArrayList<>();
    final List<Link> parked = new ArrayList<>();

    boolean link(Link link) {
        if (links.contains(link)) {
            return true;
        }
        if (!allows(link) || isTaken(link.tie, link.target)) {
            return false;
        }
        if (!link.tie.hasManyTargets()) {
            unlink(link.tie, link.source);
        }
        if (link.tie == Tie.INSIDE) {
            tileOf.remove(link.source);
        }
        return links.add(link);
    }

    boolean isTaken(Tie tie, long target) {
        return tie.isExclusive()
                && Stream.concat(links.stream(), parked.stream())
                        .anyMatch(link -> link.tie == tie && link.target == target);
    }

    void unlink(Tie tie, long source) {
        Stream.of(links, parked).forEach(list -> list.removeIf(link -> link.tie == tie && link.source == source));
    }

    void place(long entity, int tile) {
        unlink(Tie.INSIDE, entity);
        tileOf.put(entity, tile);
    }

    /** Those that a despawn takes with it go a generation at a time, and those on other levels after all on this one. */
    void despawn(long first) {
        ArrayDeque<Long> here = new ArrayDeque<>(List.of(first));
        Map<Long, @Nullable Integer> tileOfCause = new HashMap<>();
        while (!here.isEmpty()) {
            long entity = here.remove();
            if (levelOf.remove(entity) == null) {
                continue;
            }
            Integer tile = tileOf.get(rootOf(Tie.INSIDE, entity));
            if (tile == null && rootOf(Tie.INSIDE, entity) == entity) {
                tile = tileOfCause.get(entity);
            }
            tileOf.remove(entity);
            Stream.of(links, parked).forEach(list -> list.removeIf(link -> link.source == entity));
            for (Tie tie : Tie.values()) {
                for (long source : sources(tie, entity)) {
                    if (tie == Tie.INSIDE && tile != null) {
                        place(source, tile);
                    } else if (tie.isTree() || tie == Tie.BOUND_TO) {
                        if (!here.contains(source)) {
                            tileOfCause.put(source, tile);
                        }
                        here.add(source);
                    }
                }
            }
            links.removeIf(link -> link.target == entity);
        }
    }

    /** The sources on other levels whose targets have died, and who must follow them. */
    List<Long> takeBereaved() {
        List<Link> ended = parked.stream()
                .filter(link -> !levelOf.containsKey(link.target))
                .toList();
        parked.removeAll(ended);
        return ended.stream()
                .filter(link -> link.tie == Tie.PART_OF || link.tie == Tie.BOUND_TO)
                .map(Link::source)
                .toList();
    }

    /** @param idOf breaks ties between those who have been waiting for one traveller */
    void travel(List<Long> named, String level, ToIntFunction<Long> idOf) {
        List<Long> party = new ArrayList<>(named);
        for (int i = 0; i < party.size(); i++) {
            for (Tie tie : List.of(Tie.INSIDE, Tie.PART_OF)) {
                sources(tie, party.get(i)).stream()
                        .filter(each -> !party.contains(each))
                        .forEach(party::add);
            }
        }
        party.forEach(entity -> levelOf.put(entity, level));
        party.forEach(tileOf::remove);
        List<Link> split = links.stream().filter(link -> !areTogether(link)).toList();
        links.removeAll(split);
        split.stream()
                .filter(link -> link.tie != Tie.INSIDE)
                .sorted(Comparator.comparing(link -> party.indexOf(link.target)))
                .forEach(parked::add);
        for (long source : party) {
            restore(parked.stream().filter(link -> link.source == source));
        }
        for (long target : party) {
            restore(parked.stream()
                    .filter(link -> link.target == target && areTogether(link))
                    .sorted((a, b) -> idOf.applyAsInt(a.source) - idOf.applyAsInt(b.source)));
        }
    }

    List<Long> sources(Tie tie, long target) {
        return links.stream()
                .filter(link -> link.tie == tie && link.target == target)
                .map(Link::source)
                .toList();
    }

    static List<Long> targets(List<Link> among, Tie tie, long source) {
        return among.stream()
                .filter(link -> link.tie == tie && link.source == source)
                .map(Link::target)
                .toList();
    }

    private void restore(Stream<Link> candidates) {
        for (Link link : candidates.filter(this::areTogether).toList()) {
            parked.remove(link);
            if (allows(link)) {
                links.add(link);
            }
        }
    }

    private boolean areTogether(Link link) {
        return Objects.equals(levelOf.get(link.source), levelOf.get(link.target));
    }

    private boolean allows(Link link) {
        if (link.tie.isExclusive()) {
            return sources(link.tie, link.target).isEmpty();
        }
        Set<Long> above = new HashSet<>();
        for (List<Long> next = List.of(link.target); link.tie.isTree() && !next.isEmpty(); ) {
            above.addAll(next);
            next = targets(links, link.tie, next.get(0));
        }
        return !above.contains(link.source);
    }

    private long rootOf(Tie tie, long entity) {
        List<Long> above = targets(links, tie, entity);
        return above.isEmpty() ? entity : rootOf(tie, above.get(0));
    }
}
