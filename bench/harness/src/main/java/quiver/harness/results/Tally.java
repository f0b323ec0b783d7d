package quiver.harness.results;

/** Counts what is kept of a result file, and refuses more than a real run writes before it fills the heap. */
final class Tally {
    /** In characters: a row of CSV, or a string in JSON. */
    static final int MAX_LENGTH = 1 << 20;

    /** Of the params or the secondary results of one benchmark. */
    static final int MAX_PER_RESULT = 10_000;

    private static final int MAX_RESULTS = 100_000;
    private static final int MAX_DETAILS = 500_000;
    private static final int MAX_TEXT = 1 << 25;

    private int results;
    private int details;
    private long text;

    void addResult(Result result) {
        check(++results, MAX_RESULTS, "results");
        addText(result.id().name().length());
        result.id().params().forEach((name, value) -> addDetail(name.length() + value.length()));
        result.secondary()
                .forEach((name, score) -> addDetail(name.length() + score.unit().length()));
    }

    /** A param, a secondary result, or a row that holds neither. */
    void addDetail(int length) {
        check(++details, MAX_DETAILS, "params, secondary results and other rows");
        addText(length);
    }

    void addText(int length) {
        text += length;
        check(text, MAX_TEXT, "characters of names and values");
    }

    private static void check(long count, int most, String what) {
        if (count > most) {
            throw new IllegalArgumentException("a result file can hold at most " + most + " " + what + ". Split it");
        }
    }
}
