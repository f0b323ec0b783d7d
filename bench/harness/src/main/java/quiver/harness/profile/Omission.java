package quiver.harness.profile;

/**
 * Something that a profile's totals leave out, or that the recording lacks. Public for the template only.
 *
 * @param kind a fixed word for scripts
 * @param amount in samples, bytes or events, as the kind implies, or 0 if it is not known
 */
public record Omission(String kind, long amount, String message) {}
