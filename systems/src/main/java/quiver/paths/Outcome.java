package quiver.paths;

/** How a search ended. */
public enum Outcome {
    /** The route is a cheapest one to the goal. */
    FOUND,
    /** Nothing leads to the goal, and the route is empty unless the goal says {@link Goal#orAsNearAsPossible}. */
    UNREACHABLE,
    /** The work limit ran out. The route leads to an explored tile near the goal, and may be empty. */
    GAVE_UP
}
