package quiver.audio;

import com.artemis.World;
import com.artemis.annotations.SkipWire;
import java.util.Objects;
import quiver.ambience.Hearing;
import quiver.index.TileIndex;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.world.Handle;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;
import quiver.world.SystemGroup;

/**
 * Plays a world as one listener hears it: the loops of the terrain in earshot, and sounds that happen on a tile. Both
 * come round walls and through doorways as {@link Hearing} says. The world needs a {@link Terrain} as a service, and a
 * {@link TileIndex} if the listener is an entity. Add this system after those that play sounds.
 *
 * <pre>{@code
 * sound.setAmbience(TerrainType.WATER, river);
 * sound.follow(hero);
 * sound.play(thud, x, y);
 * }</pre>
 *
 * <p>A frame costs one update of the hearing if the listener has moved or a tile that it hears has changed, plus the
 * sounds asked for in earshot. Playing allocates nothing once a sound is loaded, may be done anywhere but in a parallel
 * loop, and never affects the simulation.
 *
 * <p>It is in the {@code sound} group. East is right and west is left, while north and south are both in the middle.
 * While it is disabled, it ignores {@code play} and records nothing.
 *
 * <p>A loop plays on eight fixed voices, a clear and a muffled one for each side, each at another point of the loop.
 * Only their gains change, over about a third of a second, so nothing clicks on a teleport. If a loop's end does not
 * meet its start, 50 ms of them are overlapped. Types that share a sound are heard as one.
 *
 * <p>Each step starts the 8 loudest one-shots, with at most 2 of one sound, on different tiles. One sound gets at most
 * 8 of the 32 voices. When they are taken, a new sound replaces the faintest, counting how little of it is left, or is
 * dropped if it is fainter still. A playing sound follows the listener and the doors. The pitch is from 0.125 to 8. A
 * step may update the hearing once more for each 1,024 sounds that it plays in earshot.
 */
@SkipWire
@SystemGroup(SystemGroup.SOUND)
@SuppressWarnings("NullAway.Init")
public final class SoundSystem extends QuiverSystem {
    public static final float MIN_PITCH = 0.125f;
    public static final float MAX_PITCH = 8;
    public static final float MAX_STRENGTH = 10_000;

    private static final long NEVER = -1;

    private final Audio audio;
    private final int earshot;
    private final TerrainSounds terrainSounds = new TerrainSounds();
    private Hearing hearing;
    private Cues cues;
    private TileIndex tiles;
    private long followed = Handle.NONE;
    private long aimedAtUpdate = NEVER;

    public SoundSystem(Audio audio) {
        this(audio, Hearing.DEFAULT_EARSHOT);
    }

    /** A system for which sound fades to nothing over {@code earshot} tiles. */
    public SoundSystem(Audio audio, int earshot) {
        this.audio = Objects.requireNonNull(audio, "audio");
        this.earshot = earshot;
    }

    /** This comes before any system initialises, so all of them may set up sound as they do. */
    @Override
    protected void setWorld(World world) {
        super.setWorld(world);
        hearing = new Hearing(getWorld().service(Terrain.class), earshot);
        cues = new Cues(hearing);
    }

    /** Makes every tile of a type sound like a loop, in place of any that it had. */
    public void setAmbience(TerrainType type, Sound loop) {
        setAmbience(type, loop, 1);
    }

    /** The same, where one tile is as loud as {@code strength} tiles usually are: more for a fire, less for grass. */
    public void setAmbience(TerrainType type, Sound loop, float strength) {
        if (!(strength >= 0 && strength <= MAX_STRENGTH)) {
            throw new IllegalArgumentException(
                    "A strength must be from 0 to " + (int) MAX_STRENGTH + ", not " + strength + ".");
        }
        Objects.requireNonNull(type, "type");
        Objects.requireNonNull(loop, "loop");
        Mixer mixer = audio.mixer();
        if (mixer != null) {
            mixer.surround(loop);
        }
        terrainSounds.put(type, loop, strength);
        aimedAtUpdate = NEVER;
    }

    /** Fades out the sound of a type, if it has one. */
    public void removeAmbience(TerrainType type) {
        terrainSounds.remove(type);
        aimedAtUpdate = NEVER;
    }

    /** Makes a type muffle sound, as {@link TerrainType#CLOSED_DOOR} does. */
    public void muffleBehind(TerrainType type) {
        checkHasWorld();
        hearing.muffleBehind(type);
    }

    /**
     * Listens from wherever a living entity is. While it is off the map, or once it is dead, the listener stays put.
     */
    public void follow(int entity) {
        checkHasWorld();
        tiles = getWorld().service(TileIndex.class);
        followed = getWorld().handle(entity);
        catchUpWithListener();
    }

    /** Listens from a tile, and follows no entity. Off the map only sounds without a place are heard. */
    public void listenAt(int x, int y) {
        checkHasWorld();
        followed = Handle.NONE;
        hearing.moveTo(x, y);
    }

    /** Plays a sound once on a tile. */
    public void play(Sound sound, int x, int y) {
        play(sound, x, y, 1, 1);
    }

    /**
     * Plays a sound once on a tile, if it is among the loudest of this frame. Out of earshot this only tests a
     * distance.
     *
     * @param volume from 0 to 1
     * @param pitch 1 as recorded, 2 an octave higher and twice as fast
     */
    public void play(Sound sound, int x, int y, float volume, float pitch) {
        checkCue(sound, volume, pitch);
        catchUpWithListener();
        if (hearing.isInEarshot(x, y)) {
            cue(sound, Tile.of(x, y), volume, pitch);
        }
    }

    /** Plays a sound once that has no place, such as a click in a menu. */
    public void playEverywhere(Sound sound, float volume) {
        checkCue(sound, volume, 1);
        cue(sound, Tile.NONE, volume, 1);
    }

    @Override
    protected void processSystem() {
        Mixer mixer = audio.mixer();
        if (mixer == null) {
            return;
        }
        catchUpWithListener();
        long update = hearing.update();
        if (mixer.takeOver(this) || update != aimedAtUpdate) {
            aimedAtUpdate = update;
            terrainSounds.aim(hearing, mixer);
            mixer.oneShots.aim(hearing);
        }
        cues.startLoudest(mixer.oneShots);
        mixer.advance(frameSeconds());
    }

    @Override
    protected void dispose() {
        hearing.close();
        Mixer mixer = audio.mixer();
        if (mixer != null) {
            mixer.leave(this);
        }
    }

    private void cue(Sound sound, int tile, float volume, float pitch) {
        if (!audio.isSilent() && isEnabled()) {
            cues.add(sound, tile, volume, pitch);
        }
    }

    private void catchUpWithListener() {
        int entity = getWorld().resolve(followed);
        int tile = entity == QuiverWorld.NO_ENTITY ? Tile.NONE : tiles.centre(entity);
        if (tile != Tile.NONE) {
            hearing.moveTo(Tile.x(tile), Tile.y(tile));
        }
    }

    // As a float the fixed step is not exact, and a long recording would gain samples.
    private double frameSeconds() {
        int steps = getWorld().clock().stepsPerSecond();
        return world.delta == 1f / steps ? 1.0 / steps : world.delta;
    }

    private void checkCue(Sound sound, float volume, float pitch) {
        checkHasWorld();
        world.workers().guard().checkNotParallel("play a sound");
        Objects.requireNonNull(sound, "sound");
        Audio.checkVolume(volume);
        if (!(pitch >= MIN_PITCH && pitch <= MAX_PITCH)) {
            throw new IllegalArgumentException(
                    "A pitch must be from " + MIN_PITCH + " to " + MAX_PITCH + ", not " + pitch + ".");
        }
    }

    private void checkHasWorld() {
        if (world == null) {
            throw new IllegalStateException("This SoundSystem has no world. Add it to one with WorldBuilder.with().");
        }
    }
}
