package quiver.audio;

import java.util.Arrays;
import quiver.ambience.Arrival;
import quiver.ambience.Hearing;

/** The one-shots that a frame asks for, of which only the loudest few are kept. Its memory is fixed. */
final class Cues {
    static final int STARTS_PER_FRAME = 8;

    /** Copies of a sound that start together add up to one louder sound, so a third tells the listener nothing. */
    static final int STARTS_PER_SOUND = 2;

    private static final int CAPACITY = 1024;

    /** 60 dB down. */
    private static final float INAUDIBLE = 0.001f;

    private final Hearing hearing;
    private final Arrival arrival = new Arrival();
    private final Cue[] cues = new Cue[CAPACITY];
    private int count;

    Cues(Hearing hearing) {
        this.hearing = hearing;
        Arrays.setAll(cues, index -> new Cue());
    }

    // Cues are weighed in batches, so that doors which move between them do not each cost an update of the hearing.
    void add(Sound sound, int tile, float volume, float pitch) {
        if (count == CAPACITY) {
            keepLoudest();
        }
        cues[count++].set(sound, tile, volume, pitch);
    }

    void startLoudest(OneShots oneShots) {
        keepLoudest();
        for (int i = 0; i < count; i++) {
            oneShots.start(cues[i], hearing);
        }
        count = 0;
    }

    private void keepLoudest() {
        for (int i = 0; i < count; i++) {
            cues[i].hear(hearing, arrival);
        }
        int kept = 0;
        while (kept < STARTS_PER_FRAME && bringLoudestTo(kept)) {
            kept++;
        }
        count = kept;
    }

    private boolean bringLoudestTo(int place) {
        int loudest = -1;
        float loudestGain = INAUDIBLE;
        for (int i = place; i < count; i++) {
            if (cues[i].gain > loudestGain && hasRoom(cues[i], place)) {
                loudest = i;
                loudestGain = cues[i].gain;
            }
        }
        if (loudest >= 0) {
            Cue displaced = cues[place];
            cues[place] = cues[loudest];
            cues[loudest] = displaced;
        }
        return loudest >= 0;
    }

    private boolean hasRoom(Cue cue, int kept) {
        int copies = 0;
        for (int i = 0; i < kept; i++) {
            if (cues[i].sound == cue.sound) {
                if (cues[i].tile == cue.tile) {
                    return false;
                }
                copies++;
            }
        }
        return copies < STARTS_PER_SOUND;
    }
}
