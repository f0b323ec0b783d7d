package quiver.maps;

/** The kinds of map file that {@link MapFiles} reads. */
public enum MapFormat {
    ASCII,
    MOVING_AI,
    TILED
}
