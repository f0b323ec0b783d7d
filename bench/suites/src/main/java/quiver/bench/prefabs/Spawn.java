package quiver.bench.prefabs;

import com.artemis.PooledComponent;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.actions.ActionQueue;
import quiver.bench.Dice;
import quiver.bench.Suite;
import quiver.index.HasKind;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.prefabs.Prefabs;
import quiver.sight.SightSystem;
import quiver.sight.Sighted;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.turns.Actor;
import quiver.turns.TurnSystem;
import quiver.world.Packed;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.world.Table;

/**
 * Spawns a thousand entities of eight prefabs in a random order, syncs the world and despawns them. An item is a row and a
 * flag. A monster also has two components, a kind, a speed and sight.
 */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class Spawn extends Suite {
    private static final int ENTITIES = 1000;
    private static final int PREFABS = 8;

    @Param({"item", "monster"})
    public String prefab;

    private final int[] spawned = new int[ENTITIES];
    private final Prefab[] fromData = new Prefab[ENTITIES];
    private final Prefab[] fromCode = new Prefab[ENTITIES];
    private QuiverWorld world;

    public enum Temper {
        CALM,
        FIERCE
    }

    public static final class Look extends PooledComponent {
        String name = "";
        char glyph;
        int colour;

        @Override
        protected void reset() {
            name = "";
        }
    }

    public static final class Mind extends PooledComponent {
        Temper temper = Temper.CALM;
        float courage;

        @Override
        protected void reset() {
            temper = Temper.CALM;
        }
    }

    public static final class Stat extends Packed {}

    public static final class Stats extends Table<Stat> {
        public int[] health, attack, defence;
        public float[] weight;
    }

    @Setup
    public void setUp() throws IOException {
        boolean isMonster = prefab.equals("monster");
        String text =
                IntStream.range(0, PREFABS).mapToObj(n -> text(n, isMonster)).collect(Collectors.joining());
        Prefabs prefabs = Prefabs.builder()
                .types(Look.class, Mind.class, Stats.class)
                .text("things.toml", text)
                .read();
        ActionQueue actions = new ActionQueue();
        TurnSystem turns = new TurnSystem(actions);
        turns.onTurn(entity -> TurnSystem.WAIT);
        world = QuiverWorld.builder()
                .flags("cursed")
                .service(new Terrain(64, 64, TerrainType.FLOOR), new TileIndex(64, 64))
                .with(actions, turns, new SightSystem())
                .with(prefabs)
                .build();
        List<Prefab> coded =
                IntStream.range(0, PREFABS).mapToObj(n -> code(n, isMonster)).toList();
        long dice = 0;
        for (int i = 0; i < ENTITIES; i++) {
            dice = Dice.roll(dice);
            fromData[i] = prefabs.get("thing" + Dice.below(dice, PREFABS));
            fromCode[i] = coded.get(Dice.below(dice, PREFABS));
        }
    }

    @Benchmark
    public void quiver() {
        spawnAndDespawn(fromData);
    }

    /** The same prefabs with a lambda for each component and row. */
    @Benchmark
    public void bare() {
        spawnAndDespawn(fromCode);
    }

    private void spawnAndDespawn(Prefab[] prefabs) {
        for (int i = 0; i < ENTITIES; i++) {
            spawned[i] = world.spawn(prefabs[i]);
        }
        world.flush();
        world.delete(spawned, ENTITIES);
        world.flush();
    }

    private static String text(int n, boolean isMonster) {
        String item = """
                [thing#]
                Stats = { health = #, attack = 3, defence = 2, weight = 1.5 }
                flags = ["cursed"]
                """;
        String monster = """
                Look = { name = "goblin", glyph = "g", colour = # }
                Mind = { temper = "fierce", courage = # }
                kind = "creature"
                speed = 100
                sight = 8
                """;
        return (isMonster ? item + monster : item).replace("#", String.valueOf(n));
    }

    private static Prefab code(int n, boolean isMonster) {
        Prefab item = Prefab.EMPTY
                .withRow(Stats.class, (stats, row) -> {
                    stats.health[row] = n;
                    stats.attack[row] = 3;
                    stats.defence[row] = 2;
                    stats.weight[row] = 1.5f;
                })
                .withFlag("cursed");
        if (!isMonster) {
            return item;
        }
        return item.with(Look.class, look -> {
                    look.name = "goblin";
                    look.glyph = 'g';
                    look.colour = n;
                })
                .with(Mind.class, mind -> {
                    mind.temper = Temper.FIERCE;
                    mind.courage = (float) n;
                })
                .with(HasKind.of(Kinds.CREATURE))
                .with(Actor.withSpeed(100))
                .with(Sighted.withRadius(8));
    }
}
