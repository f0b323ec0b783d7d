package colony;

import com.artemis.ComponentMapper;
import quiver.random.Rolls;
import quiver.render.Canvas;
import quiver.render.TextPen;
import quiver.render.atlas.Sheet;
import quiver.render.atlas.Sprites;
import quiver.render.scene.Look;
import quiver.render.scene.RenderSystem;
import quiver.render.scene.Scene;
import quiver.tiles.TerrainType;
import quiver.worldgen.Ground;

/** How the colony looks. Nothing here changes the simulation. */
@SuppressWarnings("NullAway.Init")
final class Picture extends RenderSystem {
    private static final int PANEL = 0xC0101018;
    private static final float PANEL_HEIGHT = 32;

    private final Sheet art;
    private final int water;

    private ComponentMapper<Job> jobs;
    private Camp camp;
    private Controls controls;

    Picture(Scene scene) {
        art = scene.sheet(Picture.class, "sprites.png");
        water = scene.art().animation(500, art.get(Sprite.WATER), art.get(Sprite.RIPPLE));
        scene.ground(this::ground);
        scene.layer(Colony.CAMP, art.get(Sprite.CAMP)).remembered();
        scene.layer(Colony.FLAG, art.get(Sprite.FLAG)).live();
        scene.layer(Colony.ORE, art.get(Sprite.ORE));
        scene.layer(Colony.HAULER, this::dress).glide(Hauling.STEP_MILLIS);
    }

    private int ground(TerrainType type, int x, int y) {
        if (type.equals(TerrainType.WATER)) {
            return water;
        } else if (type.equals(Ground.GRASS.type())) {
            return art.get(Rolls.chance(Rolls.of(x, y), 0.05) ? Sprite.FLOWERS : Sprite.GRASS);
        } else if (type.walkable()) {
            return art.get(type.equals(Ground.BRIDGE.type()) ? Sprite.BRIDGE : Sprite.SAND);
        }
        return art.get(type.equals(TerrainType.TREE) ? Sprite.TREE : Sprite.ROCK);
    }

    private void dress(int hauler, Look look) {
        look.sprite = art.get(jobs.get(hauler).laden ? Sprite.LADEN_HAULER : Sprite.HAULER);
        if (look.stepX() < 0) {
            look.sprite |= Sprites.FLIP_X;
        }
    }

    /** The scene has drawn the map by now, and this goes on top. */
    @Override
    protected void draw(Canvas canvas) {
        canvas.screen().fill(0, 0, canvas.display().width(), PANEL_HEIGHT, PANEL);
        TextPen pen = canvas.text().size(2).at(8, 6);
        pen.print("Ore ").print(camp.ore()).print("  Haulers ").print(camp.haulers());
        pen.print("   ").print(controls.notice());
    }
}
