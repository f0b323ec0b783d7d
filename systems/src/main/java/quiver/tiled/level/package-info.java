/**
 * Turns an orthogonal Tiled map into terrain, colliders, a start and entities.
 *
 * <h2>Properties</h2>
 *
 * <p>Letter case, spaces, hyphens and underscores make no difference in the names of properties, terrains, classes and
 * the tags of known types. A {@code terrain} that names no known type makes a floor of that name. An enum must be saved
 * as a string, since a number gives only its place in a list that the map does not hold.
 *
 * <ul>
 *   <li>{@code tags} is a list, or a string separated by commas, semicolons or line ends. On an object it counts only
 *       if the class or another property says something about the ground.
 *   <li>A type keeps its tags when a property changes its cost or sound. One that becomes floor, wall or an obstacle,
 *       as under a bridge, has the tags of that.
 *   <li>A tile's properties apply to its own cell, however large its picture. A layer's offset moves them to the
 *       nearest cell.
 *   <li>An object applies to each tile whose middle, a square half a tile wide, it reaches. A polyline applies to every
 *       tile that it passes through, and a point to the one that it is in.
 *   <li>No step between tiles crosses a solid shape. A line or a thin shape between two walkable tiles blocks the one
 *       that holds more of it. If it lies exactly on their edge, it blocks the lower or the right one.
 * </ul>
 *
 * <h2>Maps without those properties</h2>
 *
 * <p>The words for solid are collision, collider, collides, collidable, solid, obstacle, blocked, blocking, blocker,
 * barrier, impassable and unwalkable. They make obstacles, and the word wall makes walls. Plurals count too.
 *
 * <ul>
 *   <li>A tile with collision shapes makes an obstacle of each tile whose middle they reach, unless it is
 *       {@code walkable}.
 *   <li>A layer or group is solid if its name contains {@code collision} or {@code collid}, or ends in one of the
 *       words, apart from numbers and words such as layer, tiles or north.
 *   <li>A class that is one of the words is solid, and so is an object without a class that is named so.
 *   <li>So is a true property such as {@code solid}, {@code isSolid} or {@code hasCollision}, {@code blocked} without a
 *       value, {@code collision = solid}, {@code type = wall}, and a false {@code passable} or {@code isWalkable}.
 *       Members of a class property count too.
 *   <li>A cell with no visible tile is void. It is floor if the map shows an image layer, or if nine in ten of its
 *       tiles cannot be walked on. The map's property {@code emptyTerrain} overrides this.
 * </ul>
 *
 * <p>A layer's name does not count if it says the opposite or means something else, as do No Collision, Collision
 * Triggers, Light Blockers, Wall Torches and Behind Walls. Nor does the name of a backdrop, which is a tile layer that
 * covers nine tenths of the map or more, with the obstacles marked over it. If a name leaves nothing to walk on, the
 * map is refused.
 *
 * <h2>The start and objects</h2>
 *
 * <p>It is an error if the object called start cannot be walked on. Without one, the start is an object on walkable
 * ground called player start, player, hero, spawn point or spawn, in that order of preference.
 *
 * <p>A shape spawns on the tile at its middle, and a tile object on the middle of its lowest cell. A large entity is
 * centred on a shape, and has its lowest row on a tile object's. The tiles that objects and shapes cover or cross, with
 * the objects' points and properties, may number 16,777,216, and 16 more for each tile of the level.
 *
 * <h2>Colliders</h2>
 *
 * <p>There is an instance for each cell and tile object whose tile has collision shapes, and for each other object that
 * blocks walking and is not water, void or a door. Uses with the same flips, size and rotation share a template.
 *
 * <ul>
 *   <li>A rectangle becomes a box, or a polygon if it is turned.
 *   <li>An ellipse or capsule becomes a circle if it is round, and otherwise a polygon of 16 to 20 corners.
 *   <li>A polygon that crosses itself or has over 1,024 points becomes its edges, as lines.
 *   <li>A polyline becomes lines that are 1/32 of a tile wide.
 * </ul>
 */
@NullMarked
package quiver.tiled.level;

import org.jspecify.annotations.NullMarked;
