package quiver.budget;

/** What a table of a budget file puts limits on. */
enum Scope {
    FRAME("frame"),
    EACH_SYSTEM("eachSystem"),
    SYSTEM("systems"),
    GROUP("groups");

    final String key;

    Scope(String key) {
        this.key = key;
    }
}
