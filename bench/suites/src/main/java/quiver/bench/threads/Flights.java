package quiver.bench.threads;

import org.openjdk.jmh.annotations.Param;
import quiver.actions.ActionQueue;
import quiver.collision.Colliders;
import quiver.collision.Shape;
import quiver.collision.ShapeTemplate;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.parallel.Workers;
import quiver.projectiles.Landing;
import quiver.projectiles.ProjectileSystem;
import quiver.projectiles.ProjectileType;
import quiver.random.RandomStream;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** A frame of projectiles among round stumps. Each is thrown again from where it lands, up to 20 tiles. */
@SuppressWarnings("NullAway.Init")
public class Flights extends TwoThreads {
    private static final int SIDE = 2048;
    private static final int THROW = 20;
    private static final int FRAMES_TO_STAGGER = 12;
    private static final ProjectileType STONE =
            ProjectileType.of(Prefab.EMPTY, 0).withFlight(/* millisPerTile= */ 50, THROW, 0);

    @Param({"100", "10000", "100000"})
    public int projectiles;

    @Param({"40", "200"})
    public int tilesPerStump;

    private final RandomStream random = new RandomStream(1, "throws");
    private final ActionQueue actions = new ActionQueue();
    private final ProjectileSystem flights = new ProjectileSystem(actions, Kinds.custom(0));
    private QuiverWorld world;

    @Override
    protected void prepare(Workers workers) {
        Terrain terrain = new Terrain(SIDE, SIDE, TerrainType.FLOOR);
        Colliders stumps = new Colliders();
        ShapeTemplate stump = ShapeTemplate.of(Shape.circle(0.5f, 0.5f, 0.4f));
        for (int i = 0; i < SIDE * SIDE / tilesPerStump; i++) {
            stumps.add(stump, random.nextInt(SIDE), random.nextInt(SIDE));
        }
        world = QuiverWorld.builder()
                .workers(workers)
                .service(terrain, new TileIndex(terrain), stumps)
                .with(actions, flights)
                .build();
        flights.stopAt(stumps);
        world.events(Landing.class).subscribe(landing -> throwFrom(landing.projectile, landing.x, landing.y));
        for (int i = 0; i < projectiles; i++) {
            throwFrom(world.create(), random.nextInt(SIDE), random.nextInt(SIDE));
            if (i % (projectiles / FRAMES_TO_STAGGER) == 0) {
                world.process();
            }
        }
    }

    @Override
    protected long work() {
        world.process();
        return flights.stepsTaken();
    }

    private void throwFrom(int stone, int x, int y) {
        flights.launch(STONE, stone, QuiverWorld.NO_ENTITY, x, y, near(x), near(y));
    }

    private int near(int coordinate) {
        return Math.max(0, Math.min(SIDE - 1, coordinate + random.between(-THROW, THROW)));
    }
}
