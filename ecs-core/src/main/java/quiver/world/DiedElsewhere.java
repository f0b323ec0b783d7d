package quiver.world;

/**
 * The event that every level of a game gets when an entity that was {@linkplain Move#watch watched} has died on any of
 * them. It comes between frames, and a frozen level gets it as it thaws.
 */
public record DiedElsewhere(long handle) {}
