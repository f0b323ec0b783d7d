package quiver.lessons;

import java.nio.file.Path;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.maps.MapFiles;
import quiver.render.Console;
import quiver.render.Text;
import quiver.render.atlas.Font;
import quiver.render.atlas.Sheet;
import quiver.render.display.Display;
import quiver.render.display.Input;
import quiver.render.display.Key;
import quiver.render.scene.ConsoleRenderer;
import quiver.render.scene.Scene;
import quiver.render.text.Menu;
import quiver.render.text.MessageLog;
import quiver.render.text.TextField;
import quiver.sight.FogOfWar;
import quiver.sight.SightSystem;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Prefab;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;

/**
 * A named hero, a pack, a log and a map in two looks, played offscreen by a script. To play it yourself, give it the
 * argument {@code window}, and after that a TrueType file if you like. The keys are the arrows, I and Tab.
 */
@SuppressWarnings("NullAway.Init")
public final class Lesson37Text extends QuiverSystem {
    private static final int GOLD = 0xFFFFD75A, GREEN = 0xFF6EDC64, NAVY = 0xFF141824;

    private final Menu menu = new Menu();
    private final TextField field = new TextField();
    private MessageLog log;
    private Scene scene;
    private Input input;
    private Terrain terrain;
    private TileIndex tiles;
    private int hero;
    private int health = 7;
    private String name = "";

    @Override
    protected void processSystem() {
        // @start region=input
        if (field.update(input) || menu.update(input)) return; // an open one takes the input
        if (name.isBlank()) field.open("Your name?", 16, typed -> name = typed);
        if (input.wasPressed(Key.TAB)) scene.glyphs().toggle();
        if (input.wasPressed(Key.I)) {
            menu.open("Pack")
                    .add("Potion", () -> health++)
                    .add("Horn", () -> log.add(Text.of(name, GOLD).add(" blows the horn.")));
        }
        // @end
        int x = tiles.x(hero) + input.step(Key.LEFT, Key.RIGHT);
        int y = tiles.y(hero) + input.step(Key.UP, Key.DOWN);
        if (terrain.isWalkable(x, y)) tiles.move(hero, x, y);
        else log.add("Something is in the way.");
    }

    // @start region=hud
    void drawHud(Console hud) {
        int top = hud.rows() - 5;
        hud.frame(0, top, hud.columns(), 5, GOLD, NAVY);
        hud.at(2, top).print(name).colour(GREEN).print(" ♥").print(health);
        log.draw(hud, 2, top + 1, hud.columns() - 4, 3);
        menu.draw(hud);
        field.draw(hud);
    }
    // @end

    public static void main(String[] args) {
        try (Display display = args.length > 0 ? Display.window("Text", 480, 340) : Display.offscreen(480, 340)) {
            Scene scene = new Scene(display, Art.TILE);
            Font font = args.length > 1 ? scene.art().trueType(Path.of(args[1]), 20) : null;
            if (font != null) scene.glyphs().font(font);
            Lesson37Text game = new Lesson37Text();
            QuiverWorld world = game.build(scene, new ConsoleRenderer(font, font == null ? 2 : 1, game::drawHud));
            if (args.length > 0) scene.play();
            else game.playByScript(world);
        }
    }

    private QuiverWorld build(Scene scene, ConsoleRenderer hud) {
        Terrain map = MapFiles.parse("""
                ###############
                #......#......#
                #..#...#......#
                #.............#
                #...~~~..#....#
                #..~~~~..#....#
                ###############
                """).terrain();
        Sheet art = Art.addTo(scene.art());
        scene.ground((type, x, y) -> art.get(type.walkable() ? Art.GRASS : type.transparent() ? Art.WATER : Art.WALL));
        long player = Kinds.custom(0);
        scene.layer(Kinds.OBJECT, art.get(Art.CHEST)).glyph('=', GOLD).remembered();
        // @start region=looks
        scene.glyphs().ground(TerrainType.FLOOR, '.', GREEN, NAVY); // other types keep their usual glyphs
        scene.layer(Kinds.CREATURE, art.get(Art.GOBLIN)).glyph('g', GREEN);
        scene.layer(player, (entity, look) -> {
            look.sprite = art.get(Art.HERO);
            look.glyph.set('@', GOLD);
        });
        // @end
        FogOfWar fog = new FogOfWar(map);
        QuiverWorld world = QuiverWorld.builder()
                .service(map, new TileIndex(map), fog, new MessageLog())
                .with(this, new SightSystem())
                .with(scene)
                .with(hud)
                .build();
        hero = tiles.spawn(Prefab.EMPTY, player, 2, 3);
        fog.addViewer(hero, 5);
        tiles.spawn(Prefab.EMPTY, Kinds.OBJECT, 1, 1);
        tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 10, 3);
        return world;
    }

    private void playByScript(QuiverWorld world) {
        Art.photograph(world, 1, "name.png");
        input.type("Zoë");
        input.tap(Key.ENTER);
        for (int step = 0; step < 4; step++) input.tap(Key.RIGHT);
        input.tap(Key.DOWN);
        input.tap(Key.DOWN);
        input.tap(Key.I);
        Art.photograph(world, 20, "menu.png");
        input.type("b");
        input.tap(Key.TAB);
        Art.photograph(world, 2, "glyphs.png");
        System.out.println(log.get(0));
    }
}

/* Prints:
Wrote target/name.png
Wrote target/menu.png
Wrote target/glyphs.png
Something is in the way. (x2)
*/
