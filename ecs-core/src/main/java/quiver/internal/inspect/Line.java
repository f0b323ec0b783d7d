package quiver.internal.inspect;

import quiver.inspect.Detail;

/**
 * One field of an entity or a world, from a snapshot or from a running world.
 *
 * @param path tells apart the groups that are shown alike, such as two classes of one simple name
 */
public record Line(String path, String group, String name, Value value) {
    public Line(String group, String name, Value value) {
        this(group, group, name, value);
    }

    String field() {
        return new Detail(group, name, "").field();
    }

    /** Says that an entity has a flag, or is in another named set. */
    public static Line ofMember(String group, String name) {
        return new Line(group, name, Value.word("true"));
    }

    /** Stands for a component that has no fields. */
    public static Line ofMarker(String path, String group) {
        return new Line(path, group, "", Value.word("{}"));
    }

    /** A class's name without its package and its outer classes. */
    public static String simpleName(String name) {
        int start = Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1;
        return start < name.length() ? name.substring(start) : name;
    }

    /** Describes a pending action. The payload is given as text, since it may be a handle. */
    public static String ofAction(String timeline, long delay, long period, String payload) {
        return "in " + delay + (timeline.equals("milliseconds") ? " ms" : " ticks of " + timeline)
                + (period > 0 ? ", then every " + period : "")
                + (payload.equals("0") ? "" : ", payload " + payload);
    }
}
