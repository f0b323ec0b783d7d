package quiver.render;

/** What a {@link TextPen} prints on. Sizes and positions are in the surface's own units. */
interface TextSurface {
    /** The mark of a character that has none. */
    int NO_MARK = 0;

    float cellWidth(float size);

    float cellHeight(float size);

    /** Shows a character, with the mark drawn over it as an accent. */
    void put(int character, int mark, float x, float y, float size, int colour, int shadow);
}
