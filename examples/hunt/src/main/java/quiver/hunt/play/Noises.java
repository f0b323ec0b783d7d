package quiver.hunt.play;

import java.util.List;
import java.util.function.IntFunction;
import quiver.audio.Audio;
import quiver.audio.Sound;
import quiver.audio.SoundSystem;
import quiver.hunt.Attachment;
import quiver.hunt.Death;
import quiver.hunt.Footstep;
import quiver.hunt.Hero;
import quiver.hunt.Hunt;
import quiver.hunt.Report;
import quiver.hunt.Site;
import quiver.hunt.sounds.HuntSounds;
import quiver.index.TileIndex;
import quiver.projectiles.Landing;
import quiver.random.RandomStream;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.world.QuiverWorld;
import quiver.world.WorldBuilder;

/** Plays a sound for each thing that happens on a level, and makes its water heard. */
public final class Noises implements Attachment {
    private final HuntSounds sounds;
    private final SoundSystem speaker;
    private final RandomStream pitches = new RandomStream(0, "pitches");

    private Noises(Audio audio, HuntSounds sounds) {
        this.sounds = sounds;
        speaker = new SoundSystem(audio);
    }

    /** What goes with each level so that it is heard, which is nothing if the audio is silent. */
    public static IntFunction<List<Attachment>> forEachLevel(Audio audio) {
        if (audio.isSilent()) {
            return depth -> List.of();
        }
        HuntSounds sounds = HuntSounds.synthesise();
        audio.preload(sounds.oneShots());
        return depth -> List.of(new Noises(audio, sounds));
    }

    @Override
    public void addTo(WorldBuilder world, Site site) {
        world.with(speaker);
    }

    @Override
    public void connect(Hunt level) {
        QuiverWorld world = level.world();
        TileIndex tiles = world.service(TileIndex.class);
        speaker.setAmbience(TerrainType.WATER, sounds.river());
        world.events(Footstep.class).subscribe(step -> play(sounds.footstep(), Tile.of(step.x, step.y)));
        world.events(Death.class).subscribe(death -> play(sounds.death(), tiles.tile(death.hunter)));
        world.events(Landing.class)
                .subscribe(landing ->
                        play(landing.broke ? sounds.arrowSnap() : sounds.arrowThud(), Tile.of(landing.x, landing.y)));
        world.events(Report.class).subscribe(report -> {
            switch (report.deed) {
                case SHOT -> play(sounds.bowShot(), report.tile);
                case HURT -> play(sounds.hit(), report.tile);
                case FELL -> play(sounds.death(), report.tile);
                case OPENED_DOOR -> play(sounds.doorOpening(), report.tile);
                case CLOSED_DOOR -> play(sounds.doorClosing(), report.tile);
                case PICKED_UP_ARROW -> play(sounds.pickUp(), report.tile);
                default -> {}
            }
        });
    }

    @Override
    public void heroArrived(Hero hero) {
        speaker.follow(hero.entity());
    }

    /** A little change of pitch keeps repeats from sounding mechanical. */
    private void play(Sound sound, int tile) {
        speaker.play(sound, Tile.x(tile), Tile.y(tile), 1, 0.92f + 0.16f * pitches.nextFloat());
    }
}
