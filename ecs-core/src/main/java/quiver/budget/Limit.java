package quiver.budget;

import quiver.stats.Cost;

/**
 * One line of a budget file.
 *
 * @param name of the system or group, or empty
 * @param place the file and line
 */
record Limit(Scope scope, String name, Metric metric, double most, String place) {
    boolean overrides(Limit general, Cost system) {
        return scope == Scope.SYSTEM && metric == general.metric && name.equals(system.name());
    }
}
