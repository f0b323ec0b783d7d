package quiver.tiled.level;

import java.util.List;

/**
 * Which layers of a map are in the way, for a map whose names do not show it. Once any are named, no other layer is
 * taken for solid because of its name. Properties, classes and collision shapes still count. Immutable.
 *
 * <pre>{@code
 * TiledLevel.of(map, SolidLayers.named("Furniture", "Fences").withWalls("House/Bricks"));
 * }</pre>
 *
 * <p>A name is that of a layer or a group, or its {@linkplain quiver.tiled.Layer#path path}. Letter case, spaces,
 * hyphens and underscores make no difference. The empty name stands for no layer.
 *
 * @param obstacles the layers that stop walking
 * @param walls the layers that stop sight and sound too
 */
public record SolidLayers(List<String> obstacles, List<String> walls) {
    /** Those whose names say so, such as {@code Collision} and {@code Outer Walls}. */
    public static final SolidLayers GUESSED = named();

    /** No layer is solid because of its name. */
    public static final SolidLayers NONE = named("");

    public SolidLayers {
        obstacles = List.copyOf(obstacles);
        walls = List.copyOf(walls);
    }

    /** These layers are obstacles. */
    public static SolidLayers named(String... obstacles) {
        return new SolidLayers(List.of(obstacles), List.of());
    }

    /** The same obstacles, with these layers as the walls. */
    public SolidLayers withWalls(String... walls) {
        return new SolidLayers(obstacles, List.of(walls));
    }
}
