package quiver.world;

/** What a packed system loops over: a whole table, or the front of several. */
interface Rows {
    int size();

    int entity(int row);
}
