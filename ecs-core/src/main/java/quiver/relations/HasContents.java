package quiver.relations;

/** Marks, for aspects, the entities that hold at least one other in the {@link Containment}. */
public final class HasContents extends RelationMarker {}
