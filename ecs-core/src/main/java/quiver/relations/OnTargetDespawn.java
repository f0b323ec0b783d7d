package quiver.relations;

/** What the despawn of a target does to the sources that are linked to it. The links always end. */
public enum OnTargetDespawn {
    /** The sources live on. */
    UNLINK,

    /** The sources are despawned too, just after the target, and then theirs in turn. */
    DESPAWN,

    /**
     * Each source is put on the target's tile, or on that of the target's outermost holder. If the target is nowhere and
     * despawns because another entity did, as a pack with no kind does with its wearer, the sources land where that other
     * was. One that is on the map or inside some other entity stays where it is. One that has no kind, or no tile to land
     * on, is despawned, since nobody could find it again. The world must have a {@code TileIndex}.
     *
     * <p>Finding the tile takes logarithmic time at most, amortised. The first despawn of an entity that is more than 32
     * holders deep allocates 12 bytes for every entity id.
     */
    DROP
}
