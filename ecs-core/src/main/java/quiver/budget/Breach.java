package quiver.budget;

/**
 * A limit that was broken. Immutable.
 *
 * @param subject "frame", or the name of a system or group
 * @param key as in the budget file
 * @param message one line with all of these, and the file and line of the limit
 */
public record Breach(String subject, String key, double limit, double figure, String message) {
    @Override
    public String toString() {
        return message;
    }
}
