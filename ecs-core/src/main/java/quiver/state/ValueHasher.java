package quiver.state;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hashes a game's own objects by content, without relying on identity or on any JDK's iteration order. */
final class ValueHasher extends Walker {
    private final IdentityHashMap<Object, Integer> visitOrder = new IdentityHashMap<>();
    private final List<Object> visits = new ArrayList<>();

    ValueHasher(Catalog catalog) {
        super(catalog);
    }

    @Override
    public long of(@Nullable Object value) {
        // A lambda has no name that is the same from run to run.
        if (value == null || value.getClass().isHidden()) {
            return value == null ? 0 : 1;
        }
        Links.Link link = catalog.linkTo(value);
        if (link != null) {
            return new StateHasher().add(link.name()).add(link.entity()).hash();
        }
        // An object met again is hashed as a back reference, which ends cycles and keeps shared parts linear.
        Integer earlier = visitOrder.get(value);
        return earlier != null ? 2 + earlier : ofContents(value);
    }

    private long ofContents(Object value) {
        Form form = catalog.formOf(Forms.classOf(value));
        @Nullable Object[] parts = form.parts(value);
        boolean outermost = visits.isEmpty();
        // Whether equal texts, numbers and empty immutables are the same object is up to the JDK.
        if (!(form instanceof ScalarForm || (form instanceof FrozenForm && parts.length == 1))) {
            visitOrder.put(value, visits.size());
            visits.add(value);
        }
        StateHasher hasher = new StateHasher().add(form.name.hashCode());
        form.hash(value, hasher);
        if (form.unorderedGroup() > 0) {
            hasher.add(sumOfElements(form, parts));
        } else {
            addParts(form, parts, 0, parts.length, hasher);
        }
        if (outermost) {
            forgetVisitsAfter(0);
        }
        return hasher.hash();
    }

    // Each element starts from the same visited objects, so that the sum does not depend on their order.
    private long sumOfElements(Form form, @Nullable Object[] parts) {
        int visited = visits.size();
        long sum = ofPart(form, 0, parts[0]);
        for (int first = 1; first < parts.length; first += form.unorderedGroup()) {
            StateHasher element = new StateHasher();
            addParts(form, parts, first, first + form.unorderedGroup(), element);
            sum += element.hash();
            forgetVisitsAfter(visited);
        }
        return sum;
    }

    private void addParts(Form form, @Nullable Object[] parts, int from, int to, StateHasher hasher) {
        for (int part = from; part < to; part++) {
            hasher.add(ofPart(form, part, parts[part]));
        }
    }

    private void forgetVisitsAfter(int count) {
        while (visits.size() > count) {
            visitOrder.remove(visits.remove(visits.size() - 1));
        }
    }
}
