package quiver.prefabs;

import java.util.ArrayList;
import java.util.List;

/** The sections that a walk is inside, so that it can refuse a cycle or too deep a descent. */
final class Trail {
    private final String what;
    private final List<String> names = new ArrayList<>();

    /** @param what a plural, such as "prefabs that extend each other" */
    Trail(String what) {
        this.what = what;
    }

    /** @param place where the section was named */
    void enter(String name, Node place) {
        int first = names.indexOf(name);
        names.add(name);
        if (first >= 0) {
            throw place.error(what + " form a cycle: " + String.join(" -> ", names.subList(first, names.size()))
                    + ". Break one of these links.");
        }
        checkDepth(names.size() - 1, place);
    }

    void leave() {
        names.remove(names.size() - 1);
    }

    void checkDepth(int depth, Node place) {
        if (depth > Limits.NESTING) {
            throw place.error(what + " can go " + Limits.NESTING + " deep, and this goes deeper.");
        }
    }
}
