package quiver.harness.profile;

/**
 * The short answer to one of a profile's questions. Public for the template only.
 *
 * @param tone "good", "bad" or "neutral"
 */
public record Answer(String question, String headline, String detail, String tone) {}
