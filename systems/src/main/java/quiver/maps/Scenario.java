package quiver.maps;

/**
 * One problem of a Moving AI scenario file.
 *
 * @param length of the shortest eight-way path that cuts no corner, as the file rounds it
 */
public record Scenario(int startX, int startY, int goalX, int goalY, double length) {}
