package quiver.maps;

import quiver.tiled.TiledException;

/** A map that cannot be read as it is written. The message names the source, the line and the cause. */
public final class MapFormatException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    MapFormatException(String message) {
        super(message);
    }

    MapFormatException(TiledException cause) {
        super(cause.getMessage(), cause);
    }
}
