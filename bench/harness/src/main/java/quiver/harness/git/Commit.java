package quiver.harness.git;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * The commit that one side was built from. Immutable.
 *
 * @param id the full hash
 * @param date when it was committed, in ISO 8601 with an offset
 * @param modified whether the build also had uncommitted changes
 * @param ancestors its first parent, that one's first parent and so on, which let reports be ordered without Git
 */
public record Commit(String id, String date, String subject, boolean modified, List<String> ancestors) {
    static final Pattern HASH = Pattern.compile("\\p{XDigit}{40,}");
    private static final int SHORT_LENGTH = 10;

    public Commit {
        Objects.requireNonNull(id, "a commit has no id");
        Objects.requireNonNull(subject, "a commit has no subject");
        ancestors = List.copyOf(Objects.requireNonNull(ancestors, "a commit has no list of ancestors"));
        try {
            OffsetDateTime unused = OffsetDateTime.parse(Objects.requireNonNull(date, "a commit has no date"));
        } catch (DateTimeParseException e) {
            throw new IllegalArgumentException("'" + date + "' is not a date in ISO 8601", e);
        }
    }

    public Instant instant() {
        return OffsetDateTime.parse(date).toInstant();
    }

    public String shortId() {
        return HASH.matcher(id).matches() ? id.substring(0, SHORT_LENGTH) : id;
    }

    /** The short id and the subject. */
    public String label() {
        return (shortId() + " " + subject).strip() + (modified ? " (with uncommitted changes)" : "");
    }
}
