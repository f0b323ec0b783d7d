package quiver.audio;

import java.util.ArrayList;
import java.util.List;
import quiver.ambience.Arrival;
import quiver.ambience.Hearing;
import quiver.tiles.TerrainType;

/** Which terrain types make which sounds. Types that share a sound are heard as one. */
final class TerrainSounds {
    private final List<Entry> entries = new ArrayList<>();
    private final List<Sound> sounds = new ArrayList<>();
    private final Arrival ofType = new Arrival();
    private final Arrival ofSound = new Arrival();

    private record Entry(TerrainType type, Sound sound, float strength) {}

    void put(TerrainType type, Sound sound, float strength) {
        remove(type);
        entries.add(new Entry(type, sound, strength));
        // A sound stays listed when its types have gone, so that it is aimed at silence.
        if (!sounds.contains(sound)) {
            sounds.add(sound);
        }
    }

    void remove(TerrainType type) {
        entries.removeIf(entry -> entry.type.equals(type));
    }

    void aim(Hearing hearing, Mixer mixer) {
        for (int s = 0; s < sounds.size(); s++) {
            ofSound.clear();
            for (int e = 0; e < entries.size(); e++) {
                Entry entry = entries.get(e);
                if (entry.sound == sounds.get(s)) {
                    ofSound.add(hearing.hear(entry.type, ofType), entry.strength);
                }
            }
            mixer.surround(sounds.get(s)).aim(ofSound);
        }
    }
}
