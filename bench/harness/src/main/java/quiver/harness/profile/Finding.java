package quiver.harness.profile;

/**
 * Something in a profile that needs attention. Immutable.
 *
 * @param kind "slow", "garbage", "leak", "debug" or "budget"
 * @param system the one to look at, or empty if none stands out
 */
public record Finding(String kind, String system, String message) {}
