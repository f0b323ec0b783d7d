package quiver.collision;

/** For tests that pin what the first release did. */
public final class LegacyIds {
    private LegacyIds() {}

    /** The id that a live instance would have had before ids had keys. */
    public static long of(Colliders colliders, long id) {
        Instances instances = colliders.grid.instances;
        int slot = instances.slot(id);
        return slot == Instances.NO_SLOT ? id : (long) slot << 32 | (instances.generation(slot) & ~Instances.KEYED);
    }
}
