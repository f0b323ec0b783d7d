package quiver.prefabs;

import com.artemis.Component;
import com.artemis.PooledComponent;
import it.unimi.dsi.fastutil.ints.IntList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import quiver.actions.ActionQueue;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.paths.Moves;
import quiver.paths.WalkMap;
import quiver.relations.Containment;
import quiver.schema.TableSchema;
import quiver.sight.SightSystem;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.turns.TurnSystem;
import quiver.walkers.WalkerSystem;
import quiver.world.EntityHandle;
import quiver.world.Packed;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.world.Table;

/** The components, tables and worlds of these tests. */
final class Zoo {
    static final long TRAP = Kinds.custom(3);

    private Zoo() {}

    enum Element {
        FIRE,
        DEEP_COLD
    }

    record Attack(String verb, int damage) {
        Attack {
            if (damage < 0) {
                throw new IllegalArgumentException("Damage cannot be negative.");
            }
        }
    }

    static final class Offset {
        float x, y;
    }

    public static final class Look extends PooledComponent {
        private String name = "";
        char glyph;
        int colour;
        final List<String> tags = new ArrayList<>();
        final Set<Element> immune = EnumSet.noneOf(Element.class);
        final int[] frames = new int[2];
        final Offset offset = new Offset();
        Prefab corpse;

        String name() {
            return name;
        }

        @Override
        protected void reset() {
            name = "";
            glyph = 0;
            colour = 0;
            tags.clear();
            immune.clear();
            Arrays.fill(frames, 0);
            offset.x = offset.y = 0;
            corpse = null;
        }
    }

    public static final class Mind extends Component {
        Element element;
        boolean flees;
        byte rank;
        long gold;
        double mood = 0.5;
        Integer limit;
        List<Attack> attacks = List.of();
        Map<Element, Float> resists;
        Map<Character, String> keys;
        Map<Integer, Attack> byRank;
        IntList levels;
        String[] sayings;
        SpawnTable loot;
        Attack favourite;
        final int legs = 4;
    }

    public static final class Coward extends Component {}

    public static final class Living extends Packed {}

    public static final class Vitals extends Table<Living> {
        public int[] health, armour;
        public float[] weight;
        public boolean[] undead;
        public char[] rune;

        @EntityHandle
        public long[] foe;
    }

    static PrefabsBuilder builder() {
        return Prefabs.builder()
                .types(Look.class, Mind.class, Coward.class, Vitals.class)
                .kind("trap", TRAP);
    }

    static Prefabs toml(String text) throws IOException {
        return builder().text("zoo.toml", text).read();
    }

    static QuiverWorld world(Prefabs prefabs) {
        return world(prefabs, new Terrain(12, 8, TerrainType.FLOOR), 1);
    }

    static QuiverWorld world(Prefabs prefabs, Terrain terrain, long seed) {
        ActionQueue actions = new ActionQueue();
        TurnSystem turns = new TurnSystem(actions);
        turns.onTurn(entity -> TurnSystem.WAIT);
        return QuiverWorld.builder()
                .seed(seed)
                .flags("hostile", "asleep", "flying")
                .service(terrain, new TileIndex(terrain), new Containment())
                .with(
                        actions,
                        turns,
                        new SightSystem(),
                        new WalkerSystem(actions, new WalkMap(terrain, Moves.FOUR_WAY)))
                .with(prefabs)
                .build();
    }

    /** A value by "Table.column", or NaN if the entity has no such row. */
    static double cell(QuiverWorld world, int entity, String name) {
        String[] words = name.split("\\.", 2);
        TableSchema table = world.schema().stream()
                .filter(each -> each.name().equals(words[0]))
                .findAny()
                .orElseThrow();
        return table.has(entity) ? table.column(words[1]).getDouble(entity) : Double.NaN;
    }

    static Look look(QuiverWorld world, int entity) {
        return world.getMapper(Look.class).get(entity);
    }

    static Mind mind(QuiverWorld world, int entity) {
        return world.getMapper(Mind.class).get(entity);
    }
}
