/**
 * Cheapest routes, connected regions and distance fields over a terrain. Nothing here needs a world.
 *
 * <h2>How a route is found</h2>
 *
 * <ul>
 *   <li>If the terrain cuts the goal off, connected regions show that without a search.
 *   <li>An eight-way route that needs no detour is found by flooding the band between start and goal, a row of bits at
 *       a time.
 *   <li>A four-way route through clutter, or with little detour, is found by an A* search that floods 8x8 blocks with
 *       shifts.
 *   <li>Other routes are found by jump point search, which also stops at portals and where costs change.
 *   <li>A route that meets occupied tiles is bent round them if that costs nothing. Otherwise a search with no work
 *       limit asks about whole 8x8 blocks, and floods them or runs along their straight lines.
 *   <li>Plain A* is the fallback, and much the slowest. It is used to avoid occupied tiles within a work
 *       limit, for {@code anyOf} and {@code anyTile}, and where costs change too often to jump over.
 *       Where it may be needed, the first search gets half of the work limit.
 * </ul>
 *
 * <p>Every search reads the rule's list of portals a few times, so thousands of portals slow down short routes. With no
 * work limit, a flood from the goal proves that it is surrounded by occupied tiles, in about eight units of work for
 * each tile inside the ring.
 *
 * <p>Searches count in whole numbers, so the same input gives the same route on every JDK. Their √2 is right to seven
 * digits in routes, and to six in fields.
 *
 * <h2>Preparation</h2>
 *
 * <p>A search is long, and prepares the map, if its route has 64 steps or it takes 1,024 units of work. The preparation
 * has two parts, which take 59 MB on a 2048x2048 map.
 *
 * <ul>
 *   <li>Jumps record how far each straight line leads from each tile, in 4 bytes a tile. A change invalidates the three
 *       rows and columns through the tile, up to the nearest walls.
 *   <li>Landmarks record each tile's distance to five far corners of its region, in 10 bytes a tile. They give a lower
 *       bound for any route. A new wall changes nothing, and a cheaper tile starts a flood that ends where distances
 *       stop falling.
 * </ul>
 *
 * <p>A route must not depend on the preparation, or a game would go differently after a load. That is why a search with
 * a work limit uses no landmarks and prepares nothing.
 */
@NullMarked
package quiver.paths;

import org.jspecify.annotations.NullMarked;
