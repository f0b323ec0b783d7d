package quiver.relations;

/** Marks, for aspects, the entities that are inside another in the {@link Containment}. */
public final class Contained extends RelationMarker {}
