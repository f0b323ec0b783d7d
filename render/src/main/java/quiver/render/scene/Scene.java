package quiver.render.scene;

import com.artemis.annotations.SkipWire;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.index.TileIndex;
import quiver.levels.Levels;
import quiver.render.Camera;
import quiver.render.Canvas;
import quiver.render.Cells;
import quiver.render.TileLayer;
import quiver.render.TileRule;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.AtlasBuilder;
import quiver.render.atlas.Image;
import quiver.render.atlas.Sheet;
import quiver.render.atlas.Sprites;
import quiver.render.display.Display;
import quiver.render.display.Input;
import quiver.sight.FogOfWar;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.world.Handle;
import quiver.world.QuiverPlugin;
import quiver.world.QuiverWorld;
import quiver.world.WorldBuilder;
import quiver.world.WorldService;

/**
 * The usual picture of a tile game, as one plugin: the ground, the entities on it, light if the world has
 * {@link quiver.sight.Lights}, and fog if it has a
 * {@link FogOfWar}. The world needs a {@link Terrain} and a {@link TileIndex}.
 *
 * <pre>{@code
 * Scene scene = new Scene(display, 16);
 * Sheet art = scene.sheet(MyGame.class, "sprites.png");
 * scene.ground((type, x, y) -> art.get(type.walkable() ? 0 : 1));
 * scene.layer(Kinds.CREATURE, art.get(2));
 * QuiverWorld world = builder.with(scene).with(new Hud()).build();
 * }</pre>
 *
 * <p>It adds a {@link FollowCamera}, a {@link TerrainRenderer}, a {@link SpriteRenderer}, a {@link LightRenderer}
 * and a {@link FogRenderer}, with two more systems for {@linkplain #tint tints} and {@linkplain #highlight highlights}, and
 * costs what they do. Those, the scene itself, its {@link Canvas} and its {@link Input} are injected into systems. The
 * camera starts at the middle of the map, with tiles of about 32 points, and stops at the map's edges.
 *
 * <p>Art is packed as the first world is built, so add it before. Layers can be added at any time. A scene serves one
 * world, and disposing of that closes the canvas. Or it is added to the world of each of a game's {@link Levels}, and
 * shows whichever is current, with one canvas and the same layers.
 */
public final class Scene implements QuiverPlugin, WorldService {
    private static final float USUAL_POINTS_PER_TILE = 32;

    private final Display display;
    private final int tileSize;
    private final AtlasBuilder art = Atlas.builder();
    private final List<TileRule> rules = new ArrayList<>();
    private final List<SpriteLayer> layers = new ArrayList<>();
    private final List<Cells> tints = new ArrayList<>();
    private final List<Highlight> highlights = new ArrayList<>();
    private final transient List<QuiverWorld> worlds = new ArrayList<>();
    private final List<RenderSystem> beneath = new ArrayList<>();
    private final List<RenderSystem> overhead = new ArrayList<>();
    private final GlyphLook glyphs;
    private boolean added;
    private boolean keptOnMap = true;
    private @Nullable Atlas atlas;
    private long followed = Handle.NONE;

    @SkipWire
    private @Nullable Canvas canvas;

    /** Null unless its worlds are levels. */
    @SkipWire
    private transient @Nullable Levels levels;

    /** A scene of square tiles of so many pixels of art. */
    public Scene(Display display, int tileSize) {
        this.display = display;
        this.tileSize = tileSize;
        glyphs = new GlyphLook(tileSize, tints);
    }

    /** Where to add sprites and animations. */
    public AtlasBuilder art() {
        if (atlas != null) {
            throw new IllegalStateException("This scene's art is packed already. Add it before building the world.");
        }
        return art;
    }

    /** The packed art, once the world is built. */
    public Atlas atlas() {
        if (atlas == null) {
            throw new IllegalStateException("This scene's art is not packed yet. Call this once the world is built.");
        }
        return atlas;
    }

    /** Cuts an {@linkplain Image#resource image on the class path} into sprites of the tiles' size. */
    public Sheet sheet(Class<?> owner, String name) {
        return art().sheet(Image.resource(owner, name), tileSize, tileSize);
    }

    /** Adds a layer of tiles that follows the terrain, on top of any before. */
    public void ground(TileRule rule) {
        rules.add(rule);
        worlds.forEach(world -> addGround(world, rule));
    }

    /** Adds a layer in which every entity of these kinds has the same sprite. */
    public SpriteLayer layer(long kinds, int sprite) {
        return add(new SpriteLayer(kinds, sprite, null));
    }

    /** Adds a layer that asks how each entity of these kinds looks. */
    public SpriteLayer layer(long kinds, Looks looks) {
        return add(new SpriteLayer(kinds, Sprites.NONE, looks));
    }

    /**
     * Lays a colour over each tile in view, on top of any tints before, as for gas. It covers sprites, is the background of
     * glyphs, and is lit as they are. Each picture asks about every tile in view on the screen. With {@link Levels} it applies
     * to every level, so add it once, and have it read the current level.
     */
    public void tint(Cells colours) {
        tints.add(Objects.requireNonNull(colours, "colours"));
    }

    /**
     * Outlines and faintly fills whatever tiles a set holds in each picture, in both looks, as for a targeting preview. Clear
     * the set to show nothing. Darkness does not dim it, and fog does. A second call for the same set changes its colour.
     */
    public void highlight(TileSet tiles, int colour) {
        Highlight highlight = new Highlight(Objects.requireNonNull(tiles, "tiles"), colour);
        highlights.removeIf(other -> other.tiles().equals(tiles));
        highlights.add(highlight);
    }

    /** The look that shows characters in place of sprites. */
    public GlyphLook glyphs() {
        return glyphs;
    }

    /** Has a system draw under the ground's layers, as for a Tiled map, in the next world that the scene is added to. */
    public void beneath(RenderSystem renderer) {
        checkNotAdded();
        beneath.add(renderer);
    }

    /** The same over the entities and under the fog, as for particles and roofs. */
    public void overhead(RenderSystem renderer) {
        checkNotAdded();
        overhead.add(renderer);
    }

    /**
     * Keeps the camera on a living entity of the current level, wherever it travels, or with {@link
     * QuiverWorld#NO_ENTITY} on none.
     */
    public void follow(int entity) {
        QuiverWorld shown = world();
        followed = entity == QuiverWorld.NO_ENTITY ? Handle.NONE : shown.handle(entity);
        worlds.forEach(world -> world.getSystem(FollowCamera.class).followHandle(followed));
    }

    /**
     * Sets whether the camera stops at the map's edges while it follows, on every level. It does at first. Turn that off if a
     * panel covers part of the picture, so that the entity stays in the middle and never goes under the panel.
     */
    public void setKeptOnMap(boolean kept) {
        keptOnMap = kept;
        worlds.forEach(world -> world.getSystem(FollowCamera.class).setKeptOnMap(kept));
    }

    /** Puts a {@link Tile} at the middle of the view, and stops following. */
    public void lookAt(int tile) {
        if (tile == Tile.NONE) {
            throw new IllegalArgumentException("The camera cannot look at Tile.NONE.");
        }
        world().service(Canvas.class).camera().lookAt(Tile.x(tile) + 0.5f, Tile.y(tile) + 0.5f);
        follow(QuiverWorld.NO_ENTITY);
    }

    public Input input() {
        return display.input();
    }

    /** A new loop that runs the scene's world, or whichever level is current. */
    public GameLoop loop() {
        QuiverWorld world = world();
        return levels == null ? new GameLoop(world) : new GameLoop(canvas(), levels::nextFrame);
    }

    /** Runs a {@link #loop} until the player closes the window, and then disposes of the worlds and the display. */
    public void play() {
        GameLoop loop = loop();
        Runnable dispose = levels == null ? world()::dispose : levels::dispose;
        try (display) {
            try {
                loop.run();
            } finally {
                dispose.run();
            }
        }
    }

    @Override
    public void setup(WorldBuilder builder) {
        if (added && levels == null) {
            throw belongsElsewhere();
        }
        added = true;
        FollowCamera follower = new FollowCamera();
        TerrainRenderer ground = new TerrainRenderer();
        SpriteRenderer sprites = new SpriteRenderer(layers);
        follower.followHandle(followed);
        follower.setKeptOnMap(keptOnMap);
        ground.yieldTo(glyphs);
        sprites.yieldTo(glyphs);
        builder.lazyService(Canvas.class, this::canvas).service(input(), this).with(follower);
        beneath.forEach(builder::with);
        builder.with(ground, sprites, new TintRenderer(tints, glyphs));
        overhead.forEach(builder::with);
        beneath.clear();
        overhead.clear();
        builder.with(new LightRenderer(), new HighlightRenderer(highlights), new FogRenderer());
    }

    @Override
    public void attach(QuiverWorld world) {
        if (!added) {
            throw new IllegalArgumentException("A Scene is a plugin. Add it by with().");
        }
        Levels owner = world.hasService(Levels.class) ? world.service(Levels.class) : null;
        if (levels == null) {
            aimCamera(world.service(Terrain.class));
            levels = owner;
        } else if (!levels.equals(owner)) {
            throw belongsElsewhere();
        }
        worlds.add(world);
        rules.forEach(rule -> addGround(world, rule));
        world.getSystem(TerrainRenderer.class).afterDisposal(() -> {
            worlds.remove(world);
            if (levels == null) {
                canvas().close();
            }
        });
    }

    private void aimCamera(Terrain terrain) {
        Camera camera = canvas().camera();
        // A whole zoom keeps the pixels of art equal.
        camera.setZoom(Math.max(1, Math.round(USUAL_POINTS_PER_TILE / tileSize)));
        camera.lookAt(terrain.width() / 2f, terrain.height() / 2f);
        glyphs.attach(canvas());
    }

    private Canvas canvas() {
        if (canvas == null) {
            atlas = art.build();
            canvas = new Canvas(display, atlas, tileSize);
        }
        return canvas;
    }

    private SpriteLayer add(SpriteLayer layer) {
        layers.add(layer);
        return layer;
    }

    private static void addGround(QuiverWorld world, TileRule rule) {
        world.getSystem(TerrainRenderer.class).add(TileLayer.of(world.service(Terrain.class), rule));
    }

    private static IllegalStateException belongsElsewhere() {
        return new IllegalStateException(
                "This scene belongs to another world. Give each world its own, unless they are one game's Levels.");
    }

    private void checkNotAdded() {
        if (added && levels == null) {
            throw new IllegalStateException("This scene's systems are fixed. Give it renderers before with(scene).");
        }
    }

    private QuiverWorld world() {
        if (worlds.isEmpty()) {
            throw new IllegalStateException("This scene has no world yet. Call this once the world is built.");
        }
        return levels != null && levels.hasCurrent() ? levels.world() : worlds.get(worlds.size() - 1);
    }
}
