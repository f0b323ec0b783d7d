package quiver.inspect;

/** A service or system that adds what it knows of an entity to {@code QuiverWorld.describe}, and so to the overlay. */
public interface Inspectable {
    /** Takes the fields of one entity. */
    interface Details {
        void add(String group, String name, String value);

        /** A number as text. If it is a handle, the text names its entity. */
        String textOf(long number);
    }

    /** Describes a living entity and changes nothing, since a rendering system may be asking. It may allocate. */
    void describe(int entity, Details out);
}
