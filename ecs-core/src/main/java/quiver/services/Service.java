package quiver.services;

/**
 * Marks a class whose objects are meant to be given to {@code WorldBuilder.service()}. A system or service with a field of
 * such a class is refused by a world that has none. Any other object can be a service too, but an empty field of its
 * class may be meant to be empty, so only {@code @Wire} can make it required.
 */
public interface Service {}
