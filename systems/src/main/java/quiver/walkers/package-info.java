/**
 * Crowds of creatures that walk to goals of their own, and make way for each other.
 *
 * <h2>Goals</h2>
 *
 * <p>A walker looks up to 16 steps ahead for new walls, and then routes again. A wall that is built on it ends its trip
 * with {@code NO_WAY}. One that the game moves goes on from where it is put, and one that is lifted keeps its goal
 * until it is back. One that moves to another world keeps its rule's number and its speed, and loses its goal.
 * {@code WalkEnded} is published after the frame's steps, unless the walker has had other orders since.
 *
 * <p>A radius is at most 255. If no tile within 16 of a far goal can be reached, the request tests every tile in range,
 * which is up to 260,000 units of work. A large walker needs the same size in the tile index as in its rule, so call
 * {@code setMap} after resizing one. Otherwise its next step stops it and throws.
 *
 * <h2>Who makes way</h2>
 *
 * <ul>
 *   <li>A walker steps up behind one that can go on, or aside at no loss, so a whole queue moves at once.
 *   <li>It swaps with one that comes the other way. Without swaps, the one that set out later is pushed aside.
 *   <li>Behind one that is held up, it takes a step that is as good, or pushes if it set out first, or waits. It swaps
 *       with one that goes its way only after eight steps of waiting.
 *   <li>It pushes an idle walker aside, which stays where it is pushed to.
 *   <li>It backs out to let a walker out of a dead end. An idle one walks out by itself.
 *   <li>It goes round a large walker or pushes it. Large walkers do not swap.
 *   <li>It goes round an entity that is no walker or is idle and unpushable, or to another place near its goal, if that
 *       is less than 200 steps farther. Otherwise it waits.
 * </ul>
 *
 * <p>A push counts as the pushed walker's step, so it makes nobody faster. The exception is a walker that has waited
 * four steps, which may push one of another speed out of turn. During a swap, a placement listener briefly sees both
 * walkers on one tile. The steps of a crowd are spread evenly over their step time.
 *
 * <h2>Routes and traffic</h2>
 *
 * <p>A trip of over 512 tiles, or one whose search would take about a frame's budget, goes by waypoints. A walker
 * stores its next 240 steps, and asks for more before they run out. Walkers without a route are served first, in the
 * order they set out. One that is on call gets its route when it is called, outside the budget.
 *
 * <p>What routes and steps leave of the budget, and at least a sixteenth of it, goes to avoiding traffic. Walkers take
 * turns for that share. The system counts the stored routes through each tile, by direction. A walker whose route is
 * busy, or who has lost five steps, searches again with a cost for those counts, which is highest for oncoming traffic.
 * So lanes form, and crowds spread over parallel streets.
 *
 * <p>Searches keep about 3 MB, plus up to 5 MB for each map. On a map of over 80,000 tiles, each rule's waypoint graph
 * is built with the world.
 *
 * <p>The steps are chosen by priority inheritance with backtracking (PIBT, by Okumura and others, 2022), and the
 * traffic costs follow the guide paths of Chen and others (2024).
 */
@NullMarked
package quiver.walkers;

import org.jspecify.annotations.NullMarked;
