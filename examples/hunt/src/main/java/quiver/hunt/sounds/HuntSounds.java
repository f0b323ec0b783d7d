package quiver.hunt.sounds;

import quiver.audio.Sound;

/** Every sound of the game. Their loudness is set against each other, so all are meant to be played at full volume. */
public record HuntSounds(
        Sound river,
        Sound footstep,
        Sound bowShot,
        Sound arrowThud,
        Sound arrowSnap,
        Sound doorOpening,
        Sound doorClosing,
        Sound pickUp,
        Sound hit,
        Sound death) {

    private static final float RIVER_SECONDS = 7;
    private static final int GURGLES = 130;
    private static final int DROPLETS = 700;

    /** Makes the sounds, the same ones every time. */
    public static HuntSounds synthesise() {
        return new HuntSounds(
                makeRiver(),
                makeFootstep(),
                makeBowShot(),
                makeArrowThud(),
                makeArrowSnap(),
                makeDoorOpening(),
                makeDoorClosing(),
                makePickUp(),
                makeHit(),
                makeDeath());
    }

    /** The sounds that play once, for {@link quiver.audio.Audio#preload}. */
    public Sound[] oneShots() {
        return new Sound[] {footstep, bowShot, arrowThud, arrowSnap, doorOpening, doorClosing, pickUp, hit, death};
    }

    /** A rush, with runs of large bubbles and a scatter of small ones. */
    private static Sound makeRiver() {
        Track track = Track.loop("river", RIVER_SECONDS)
                .wash(260, 0.9f, 0.22f)
                .wash(900, 1, 0.2f)
                .wash(2800, 1, 0.09f);
        for (int gurgle = 0; gurgle < GURGLES; gurgle++) {
            float time = (gurgle + track.between(0, 2)) * RIVER_SECONDS / GURGLES;
            float hz = track.between(330, 1100);
            for (int bubble = 0; bubble < 3; bubble++) {
                addBubble(track, time, hz * track.between(0.8f, 1.3f), 0.75f);
                time += track.between(0.02f, 0.07f);
            }
        }
        for (int droplet = 0; droplet < DROPLETS; droplet++) {
            addBubble(track, track.between(0, RIVER_SECONDS), track.between(1100, 4200), 0.35f);
        }
        return track.finish(0.6f);
    }

    /** A bubble rings for a few dozen cycles, and its pitch rises as it nears the surface. Most are faint. */
    private static void addBubble(Track track, float time, float hz, float loudest) {
        float size = track.between(0.3f, 1);
        track.tone(time, 0.012f + 55 / hz, hz, hz * track.between(1.2f, 1.9f), loudest * size * size);
    }

    /** A heel, then a toe on grit. */
    private static Sound makeFootstep() {
        return Track.once("footstep", 0.16f)
                .tone(0, 0.09f, 130, 70, 0.8f)
                .noise(0, 0.003f, 0.07f, 600, 300, 1, 0.6f)
                .noise(0.04f, 0.008f, 0.1f, 2200, 1300, 1, 0.22f)
                .finish(0.3f);
    }

    /** The string's slap and twang, and the arrow's rush. */
    private static Sound makeBowShot() {
        Track track = Track.once("bow shot", 0.4f)
                .noise(0, 0.001f, 0.03f, 1800, 1200, 1, 0.7f)
                .noise(0.01f, 0.05f, 0.33f, 3600, 900, 2.5f, 0.3f);
        for (int harmonic = 1; harmonic <= 6; harmonic++) {
            track.tone(0, 0.42f - 0.045f * harmonic, 175f * harmonic, 140f * harmonic, 0.8f / harmonic);
        }
        return track.finish(0.6f);
    }

    /** A knock, and the shaft quivering. */
    private static Sound makeArrowThud() {
        Track track = Track.once("arrow thud", 0.3f).noise(0, 0.001f, 0.025f, 2400, 1500, 1, 0.6f);
        addKnock(track, 0, 170, 0.12f, 1);
        for (int beat = 1; beat <= 7; beat++) {
            track.tone(0.03f * beat, 0.05f, 330, 300, 0.3f / beat);
        }
        return track.finish(0.65f);
    }

    /** One crack, and splinters after it. */
    private static Sound makeArrowSnap() {
        Track track = Track.once("arrow snap", 0.24f).noise(0, 0.0005f, 0.035f, 4200, 2600, 1.2f, 1);
        addKnock(track, 0, 820, 0.04f, 0.7f);
        for (int splinter = 1; splinter <= 6; splinter++) {
            float time = 0.026f * splinter + track.between(-0.008f, 0.008f);
            float hz = track.between(2000, 5200);
            track.noise(time, 0.0005f, 0.025f, hz, hz, 5, 0.7f / splinter);
        }
        return track.finish(0.65f);
    }

    /** The latch, then a hinge that sticks and slips ever faster. */
    private static Sound makeDoorOpening() {
        Track track = Track.once("door opening", 0.62f);
        addLatch(track, 0, 0.8f);
        float time = 0.09f;
        for (float part = 0; part < 1; part = (time - 0.09f) / 0.47f) {
            addKnock(track, time, 390 + 130 * part, 0.025f, 1.6f * part * (1 - part));
            time += track.between(0.93f, 1.07f) / (45 + 110 * part);
        }
        return track.finish(0.5f);
    }

    /** Air, the slam, and the latch dropping. */
    private static Sound makeDoorClosing() {
        Track track = Track.once("door closing", 0.45f)
                .noise(0, 0.06f, 0.05f, 300, 500, 1, 0.08f)
                .noise(0.06f, 0.002f, 0.16f, 500, 200, 1, 0.5f);
        addKnock(track, 0.06f, 88, 0.36f, 1);
        addLatch(track, 0.13f, 0.4f);
        return track.finish(0.7f);
    }

    /** Two bright notes, a fifth apart. */
    private static Sound makePickUp() {
        return Track.once("pick-up", 0.4f)
                .tone(0, 0.2f, 784, 784, 0.8f)
                .tone(0, 0.1f, 1568, 1568, 0.2f)
                .tone(0.07f, 0.33f, 1175, 1175, 1)
                .tone(0.07f, 0.16f, 2350, 2350, 0.2f)
                .finish(0.4f);
    }

    /** A slap with weight behind it. */
    private static Sound makeHit() {
        return Track.once("hit", 0.22f)
                .tone(0, 0.2f, 210, 60, 1)
                .noise(0, 0.001f, 0.06f, 1700, 700, 1, 0.7f)
                .noise(0.01f, 0.01f, 0.15f, 600, 250, 2, 0.35f)
                .finish(0.7f);
    }

    /** A cry that sinks, and a body falling. */
    private static Sound makeDeath() {
        Track track = Track.once("death", 0.8f).noise(0, 0.03f, 0.6f, 1300, 450, 3, 0.2f);
        for (int harmonic = 1; harmonic <= 5; harmonic++) {
            track.tone(0, 1.3f - 0.1f * harmonic, 330f * harmonic, 20f * harmonic, 0.7f / harmonic);
        }
        return track.tone(0.42f, 0.3f, 105, 45, 0.9f)
                .noise(0.42f, 0.005f, 0.22f, 450, 180, 1, 0.4f)
                .finish(0.7f);
    }

    /** Struck wood rings at pitches that are not whole multiples, and the higher ones die first. */
    private static void addKnock(Track track, float time, float hz, float length, float level) {
        track.tone(time, length, hz, hz * 0.9f, level)
                .tone(time, length * 0.7f, hz * 2.3f, hz * 2.2f, level * 0.55f)
                .tone(time, length * 0.4f, hz * 4.1f, hz * 4, level * 0.3f);
    }

    private static void addLatch(Track track, float time, float level) {
        track.noise(time, 0.0005f, 0.015f, 3500, 3000, 2, level)
                .tone(time, 0.06f, 1850, 1850, level * 0.5f)
                .tone(time, 0.04f, 2930, 2930, level * 0.3f);
    }
}
