package quiver.prefabs;

/**
 * A tile on which a map asks for something to be spawned.
 *
 * @param name of a prefab or of a spawn table
 */
public record SpawnPoint(String name, int x, int y) {}
