package crypt;

import static org.assertj.core.api.Assertions.assertThat;

import crypt.Parts.*;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.*;
import quiver.index.*;
import quiver.paths.*;
import quiver.prefabs.Prefabs;
import quiver.render.Console;
import quiver.render.display.*;
import quiver.sight.SightSystem;
import quiver.tiles.*;
import quiver.world.QuiverWorld;

/** Plays by keys and reads the screen, with real OpenGL and no window. */
final class Script implements AutoCloseable {
    /** In the order of {@link Compass}. */
    private static final Key[] STEPS = {
        Key.RIGHT, Key.PAGE_DOWN, Key.DOWN, Key.END, Key.LEFT, Key.HOME, Key.UP, Key.PAGE_UP
    };

    final Display display = Display.offscreen(960, 600);
    final Play play;

    Script(Path saveFile, long seed) throws IOException {
        play = new Play(display, saveFile, seed);
        steps(2);
        if (!play.hero.name.isEmpty()) return;
        display.input().type("Zoë");
        steps(1);
        tap(Key.ENTER);
    }

    QuiverWorld world() {
        return play.levels.world();
    }

    TileIndex tiles() {
        return world().service(TileIndex.class);
    }

    int hero() {
        return world().require(play.hero.handle);
    }

    Fighter fighter(int entity) {
        return world().getMapper(Fighter.class).get(entity);
    }

    void steps(int count) {
        for (int i = 0; i < count; i++) play.levels.nextFrame().simulate();
    }

    void tap(Key... keys) {
        for (Key key : keys) {
            display.input().tap(key);
            steps(2);
        }
    }

    void pass(int turns) {
        for (int i = 0; i < turns; i++) tap(Key.SPACE);
    }

    /** Opens a menu, and chooses one item after another by the letters that the screen shows. */
    void choose(Key opener, String... labels) {
        tap(opener);
        for (String label : labels) {
            Matcher item = Pattern.compile("([a-z])\\) (\\S )?" + label).matcher(screen());
            assertThat(item.find()).as("%s in%n%s", label, screen()).isTrue();
            display.input().type(item.group(1));
            steps(2);
        }
    }

    String screen() {
        Console console = new Console(80, 30);
        world().getSystem(Hud.class).draw(console);
        return console.toString();
    }

    /** Turns the level into one empty hall, with the hero at 10,10. */
    void clearLevel() {
        Terrain terrain = world().service(Terrain.class);
        for (int y = 1; y < terrain.height() - 1; y++) {
            for (int x = 1; x < terrain.width() - 1; x++) terrain.set(x, y, TerrainType.FLOOR);
        }
        for (long kinds : new long[] {Kinds.CREATURE, Kinds.OBJECT, Kinds.OBJECT, Kinds.OBJECT, Dungeon.FIXTURE}) {
            try (Hits all = tiles().all(kinds)) { // the dead drop chests, which drop bags
                while (all.next()) {
                    if (all.entity() != hero()) world().delete(all.entity());
                }
            }
        }
        tiles().move(hero(), 10, 10);
    }

    int spawn(String name, int x, int y) {
        return world().service(Prefabs.class).spawn(world(), name, x, y)[0];
    }

    void give(String item) {
        spawn(item, tiles().x(hero()), tiles().y(hero()));
        choose(Key.G, item, "Take");
    }

    /** One deed of a simple player, who fights what is next to her, charges the king, takes the stairs down, and otherwise explores. */
    void playOn() {
        int here = tiles().tile(hero());
        SightSystem sight = world().getSystem(SightSystem.class);
        int foe = sight.nearestVisible(hero(), Kinds.CREATURE);
        if (foe != QuiverWorld.NO_ENTITY && tiles().stepsBetween(hero(), foe) == 1) {
            tap(STEPS[Compass.between(here, sight.visibleTile(hero(), foe))]);
        } else if (foe != QuiverWorld.NO_ENTITY && tiles().size(foe) > 1) {
            Pathfinder finder = world().getSystem(Creatures.class).finder(MoveRule.OPENING_DOORS);
            int step = finder.firstStep(Tile.x(here), Tile.y(here), tiles().x(foe), tiles().y(foe));
            tap(STEPS[Compass.between(here, step)]);
        } else {
            tap(tiles().isOccupied(Tile.x(here), Tile.y(here), Dungeon.DOWN) ? Key.ENTER : Key.X);
        }
    }

    @Override
    public void close() throws IOException {
        try (display) {
            play.quit();
        }
    }
}
