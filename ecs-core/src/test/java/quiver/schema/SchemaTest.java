package quiver.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.annotations.EntityId;
import org.junit.jupiter.api.Test;
import quiver.testing.Allocation;
import quiver.world.Carried;
import quiver.world.EntityHandle;
import quiver.world.Packed;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.world.Table;
import quiver.world.Ticket;

@SuppressWarnings("NullAway.Init")
class SchemaTest {
    public static final class Stat extends Packed {}

    static final class Stats extends Table<Stat> {
        boolean[] awake;
        byte[] level;
        char[] glyph;
        short[] gold;
        long[] score;
        float[] weight;
        double[] luck;
    }

    public static final class Link extends Packed {}

    static final class Links extends Table<Link> {
        @EntityHandle
        long[] foe;

        @Carried
        long[] sword;

        @Ticket
        long[] poison;

        @EntityId
        int[] leader;

        @PackedTile
        int[] home;
    }

    public static final class Lost extends Packed {}

    static final class Losts extends Table<Lost> {
        @PackedTile
        float[] where;
    }

    private final QuiverWorld world = QuiverWorld.builder().build();
    private final Stats stats = world.table(Stats.class);
    private final TableSchema schema = world.schema().get(0);
    private final int entity = world.spawn(Prefab.EMPTY.withRow(Stats.class));

    @Test
    void tablesAreListedByNameWithTheirColumns() {
        world.table(Links.class);
        assertThat(world.schema().stream().flatMap(table -> table.columns().stream()))
                .extracting(column -> column + " " + column.type() + " " + column.holds())
                .containsExactlyInAnyOrder(
                        "Links.foe long HANDLES",
                        "Links.sword long HANDLES",
                        "Links.poison long TICKETS",
                        "Links.leader int ENTITY_IDS",
                        "Links.home int TILES",
                        "Stats.awake boolean NUMBERS",
                        "Stats.level byte NUMBERS",
                        "Stats.glyph char NUMBERS",
                        "Stats.gold short NUMBERS",
                        "Stats.score long NUMBERS",
                        "Stats.weight float NUMBERS",
                        "Stats.luck double NUMBERS");
        assertThat(world.schema()).extracting(TableSchema::name).containsExactly("Links", "Stats");
        assertThat(schema.marker()).isEqualTo(Stat.class);
        world.create();
        assertThat(schema.entities()).containsExactly(entity);
    }

    @Test
    void everyTypeIsWrittenAndReadWithoutAllocating() {
        schema.column("awake").set(entity, 1);
        schema.column("level").set(entity, -128);
        schema.column("glyph").set(entity, 65_535);
        schema.column("gold").set(entity, 300.0);
        schema.column("score").set(entity, Long.MAX_VALUE);
        schema.column("weight").set(entity, 0.1);
        schema.column("luck").set(entity, 3);
        int row = stats.row(entity);
        assertThat(new Object[] {stats.awake[row], stats.level[row], stats.glyph[row], stats.gold[row]})
                .containsExactly(true, (byte) -128, '\uffff', (short) 300);
        assertThat(new Object[] {stats.score[row], stats.weight[row], stats.luck[row]})
                .containsExactly(Long.MAX_VALUE, 0.1f, 3.0);
        assertThat(schema.columns())
                .extracting(column -> column.getDouble(entity))
                .containsExactlyInAnyOrder(1.0, -128.0, 65_535.0, 300.0, 0x1p63, (double) 0.1f, 3.0);
        assertThat(schema.column("score").getLong(entity)).isEqualTo(Long.MAX_VALUE);

        ColumnSchema gold = schema.column("gold");
        assertThat(Allocation.bytesOnceWarm(100, () -> gold.set(entity, gold.getLong(entity) + 1)))
                .isZero();
    }

    @Test
    void whatAColumnCannotHoldIsRefused() {
        long before = world.stateHash();
        assertThatThrownBy(() -> schema.column("level").set(entity, 128))
                .hasMessage("Stats.level must be from -128 to 127, not 128.");
        assertThatThrownBy(() -> schema.column("awake").set(entity, 2)).hasMessageContaining("from 0 to 1");
        assertThatThrownBy(() -> schema.column("gold").set(entity, 1.5)).hasMessageContaining("whole numbers");
        assertThatThrownBy(() -> schema.column("score").set(entity, Double.NaN)).hasMessageContaining("whole numbers");
        assertThatThrownBy(() -> schema.column("weight").set(entity, 1e60)).hasMessageContaining("too large");
        assertThatThrownBy(() -> schema.column("luck").getLong(entity)).hasMessageContaining("getDouble");
        assertThatThrownBy(() -> schema.column("mana")).hasMessageContainingAll("no column mana", "gold");
        assertThat(world.stateHash()).isEqualTo(before);
        assertThatThrownBy(() -> schema.column("gold").getLong(world.create())).hasMessageContaining("no row in Stats");
    }

    @Test
    void aPrefabCanBeMadeFromNamesAndNumbers() {
        Prefab poor = Prefab.EMPTY
                .with(new ColumnValue(schema.marker(), "gold", 5))
                .with(new ColumnValue(schema.marker(), "weight", 2.5));
        int rich = world.spawn(poor.with(new ColumnValue(Stat.class, "gold", 900.0)));
        assertThat(stats.gold[stats.row(rich)]).isEqualTo((short) 900);
        assertThat(stats.weight[stats.row(rich)]).isEqualTo(2.5f);

        assertThatThrownBy(() -> world.spawn(poor.with(new ColumnValue(Stat.class, "level", 500))))
                .hasMessageContaining("Stats.level must be");
        assertThatThrownBy(() -> world.spawn(poor.with(new ColumnValue(Link.class, "home", 1))))
                .hasMessageContaining("withRow()");
        assertThat(world.entityCount()).isEqualTo(2);
    }

    @Test
    void onlyIntsCanBeMarkedAsTiles() {
        assertThatThrownBy(() -> QuiverWorld.builder().saves(Losts.class).build())
                .hasMessageContaining("Losts.where is marked @PackedTile");
    }
}
