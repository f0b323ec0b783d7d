package quiver.hunt;

import quiver.world.Packed;

/** Marks the creatures that have a row in {@link Hunters}. */
public final class Hunter extends Packed {}
