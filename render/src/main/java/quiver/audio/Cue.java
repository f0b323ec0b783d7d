package quiver.audio;

import quiver.ambience.Arrival;
import quiver.ambience.Hearing;
import quiver.tiles.Tile;

/** A request to play a sound once. Cues are pooled. */
@SuppressWarnings("NullAway.Init")
final class Cue {
    Sound sound;

    /** Where it happens, or {@link Tile#NONE} for a sound that has no place. */
    int tile;

    float volume;
    float pitch;

    /** The gain at which it was last {@linkplain #hear heard}. */
    float gain;

    void set(Sound sound, int tile, float volume, float pitch) {
        this.sound = sound;
        this.tile = tile;
        this.volume = volume;
        this.pitch = pitch;
    }

    void hear(Hearing hearing, Arrival into) {
        if (tile == Tile.NONE) {
            into.clear();
            gain = volume;
        } else {
            gain = volume
                    * (float) Math.sqrt(
                            hearing.hear(Tile.x(tile), Tile.y(tile), into).energy());
        }
    }
}
