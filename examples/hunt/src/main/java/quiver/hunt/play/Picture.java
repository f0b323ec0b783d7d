package quiver.hunt.play;

import java.util.Map;
import quiver.hunt.Attachment;
import quiver.hunt.Death;
import quiver.hunt.Deed;
import quiver.hunt.Hero;
import quiver.hunt.Hunt;
import quiver.hunt.Report;
import quiver.hunt.Site;
import quiver.index.TileIndex;
import quiver.particles.ParticleStyle;
import quiver.particles.ParticleSystem;
import quiver.projectiles.Landing;
import quiver.render.TileLayer;
import quiver.render.atlas.Sprites;
import quiver.render.debug.CollisionOverlay;
import quiver.render.debug.CostOverlay;
import quiver.render.debug.EntityOverlay;
import quiver.render.debug.RegionOverlay;
import quiver.render.debug.VisibilityOverlay;
import quiver.render.display.Key;
import quiver.render.particles.AtlasPixels;
import quiver.render.particles.ParticleRenderer;
import quiver.render.scene.FogRenderer;
import quiver.render.scene.FollowCamera;
import quiver.render.scene.SpriteRenderer;
import quiver.render.scene.TerrainRenderer;
import quiver.render.tiled.TiledRenderer;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.world.QuiverWorld;
import quiver.world.WorldBuilder;

/** Everything that draws one level, and the controls. */
final class Picture implements Attachment {
    private static final int PARTICLES = 4096;
    private static final float ARROW_IMPACT = 3;
    private static final int REMEMBERED = 0xA80A0818;
    private static final ParticleStyle BLOOD = ParticleStyle.SPARKS.withTint(0xFF4040);

    private final Stage stage;
    private final int depth;
    private final ParticleSystem particles;
    private final FollowCamera camera = new FollowCamera();
    private final SpriteRenderer sprites = new SpriteRenderer();
    private final FogRenderer fog = new FogRenderer();
    private final VisibilityOverlay changedBlocks = new VisibilityOverlay();

    Picture(Stage stage, int depth) {
        this.stage = stage;
        this.depth = depth;
        particles = new ParticleSystem(new AtlasPixels(stage.canvas().atlas()), Cells.SIZE, PARTICLES);
    }

    @Override
    public void addTo(WorldBuilder world, Site site) {
        CostOverlay costs = new CostOverlay();
        CollisionOverlay shapes = new CollisionOverlay(site.obstacles());
        EntityOverlay inspector = new EntityOverlay();
        RegionOverlay regions = new RegionOverlay();
        regions.show(site.regions());
        world.debug(stage.debug())
                .service(stage.canvas())
                .with(particles, new Controls(stage.orders()))
                .with(new ViewKeys(
                        Map.of(
                                Key.F1,
                                costs,
                                Key.F2,
                                changedBlocks,
                                Key.F3,
                                shapes,
                                Key.F4,
                                regions,
                                Key.F5,
                                inspector),
                        inspector))
                .with(camera);
        Stage.Backdrop backdrop = stage.backdrop();
        if (backdrop == null) {
            world.with(new Landscape(stage.art(), site.terrain()).newRenderer(), sprites, new ParticleRenderer());
        } else {
            // The map shows its doors as they were saved, so those that have moved since are drawn over it.
            TileLayer doors = TileLayer.of(
                    site.terrain(),
                    (type, x, y) -> type.equals(backdrop.level().savedType(x, y)) ? Sprites.NONE : doorOf(type));
            world.with(
                    new TiledRenderer(backdrop.art()),
                    new TerrainRenderer(doors),
                    sprites,
                    new ParticleRenderer(),
                    new TiledRenderer.Overhead(backdrop.art()));
        }
        world.with(fog, changedBlocks, shapes, regions, new Hud(stage.art(), stage.log(), depth), costs, inspector);
    }

    @Override
    public void connect(Hunt level) {
        Art art = stage.art();
        Figures figures = new Figures(art, level, stage.scale());
        figures.addLayersTo(sprites);
        camera.setKeptOnMap(true);
        fog.setColours(Stage.DARKNESS, REMEMBERED);
        fog.follow(level.hero().party(), level.hero().explored());
        if (stage.debug()) {
            changedBlocks.follow(level.hero().party());
        }
        new Narrator(stage.log()).follow(level);

        QuiverWorld world = level.world();
        TileIndex tiles = world.service(TileIndex.class);
        TileSet view = level.hero().party().view();
        // A crowd breaks arrows all over the map, and those out of sight would crowd the pool.
        world.events(Landing.class).subscribe(landing -> {
            if (landing.broke && view.contains(landing.x, landing.y)) {
                float east = landing.directionX;
                float south = landing.directionY;
                // The arrow's sprite points east.
                float angle = (float) Math.atan2(south, east);
                particles.shatter(
                        ParticleStyle.DEBRIS,
                        landing.sprite,
                        landing.x + 0.5f,
                        landing.y + 0.5f,
                        angle,
                        0,
                        east * ARROW_IMPACT,
                        south * ARROW_IMPACT);
            }
        });
        world.events(Death.class).subscribe(death -> {
            int x = tiles.x(death.hunter);
            int y = tiles.y(death.hunter);
            if (view.contains(x, y)) {
                particles.shatter(
                        ParticleStyle.DEBRIS,
                        stage.canvas().atlas().frame(figures.spriteOf(death.hunter), 0),
                        x + 0.5f,
                        y + 0.5f,
                        0,
                        0);
            }
        });
        world.events(Report.class).subscribe(report -> {
            int x = Tile.x(report.tile);
            int y = Tile.y(report.tile);
            if (report.deed == Deed.HURT && view.contains(x, y)) {
                particles.burst(BLOOD, art.of(Cells.SPARK), 8, x + 0.5f, y + 0.5f, 0, 0);
            }
        });
    }

    @Override
    public void heroArrived(Hero hero) {
        camera.follow(hero.entity());
        // Nothing should glide from where it was when he last left this level.
        stage.canvas().refresh();
    }

    private int doorOf(TerrainType type) {
        if (type.equals(TerrainType.OPEN_DOOR)) {
            return stage.art().of(Cells.DOOR_OPEN);
        }
        return type.equals(TerrainType.CLOSED_DOOR) ? stage.art().of(Cells.DOOR_CLOSED) : Sprites.NONE;
    }
}
