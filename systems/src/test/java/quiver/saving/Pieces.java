package quiver.saving;

import com.artemis.Component;
import com.artemis.PooledComponent;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import quiver.actions.ActionQueue;
import quiver.collision.Shape;
import quiver.collision.ShapeTemplate;
import quiver.index.Kinds;
import quiver.projectiles.ProjectileType;
import quiver.tiles.TerrainType;
import quiver.world.Carried;
import quiver.world.EntityHandle;
import quiver.world.Packed;
import quiver.world.Prefab;
import quiver.world.Table;
import quiver.world.Ticket;

/** The components, tables and constants of the {@link Vault}. The fixture file holds them under these names. */
@SuppressWarnings("NullAway.Init")
public final class Pieces {
    static final long FLYING = Kinds.custom(0);
    static final TerrainType MUD = new TerrainType("mud", true, true, true, 3);
    static final ShapeTemplate STUMP = ShapeTemplate.of(Shape.circle(0, 0, 0.35f));
    static final Species RAT = new Species(5, speed -> speed + 7);
    static final Prefab TRINKET = Prefab.EMPTY.with(Shiny.class);
    static final ProjectileType DART =
            ProjectileType.of(TRINKET, 1).withFlight(40, 9, 2).withBreakChances(0.5, 0.5);
    static final Prefab CREATURE = Prefab.EMPTY
            .with(Persona.class)
            .with(Pack.class)
            .withRow(Vitals.class, (vitals, row) -> vitals.health[row] = 3);

    private Pieces() {}

    enum Mood {
        CALM,
        CROSS
    }

    /** It holds a lambda, so it can only be stored by name. */
    record Species(int radius, IntUnaryOperator hasten) {}

    sealed interface Memory {}

    record Saw(int x, int y) implements Memory {}

    record Met(String name, List<Mood> moods) implements Memory {}

    public static final class Persona extends Component {
        String name = "";
        Mood mood = Mood.CALM;
        Species species = RAT;
        final Deque<Memory> memories = new ArrayDeque<>();
        Map<String, Integer> tallies = new TreeMap<>();
    }

    public static final class Pack extends PooledComponent {
        @Carried
        final LongArrayList items = new LongArrayList();

        @Override
        protected void reset() {
            items.clear();
        }
    }

    public static final class Poisoned extends PooledComponent {
        @Ticket
        long ticket;

        short doses;

        @Override
        protected void reset() {
            ticket = ActionQueue.NO_TICKET;
            doses = 0;
        }
    }

    /** No system names it, so the world learns of it only from a prefab. */
    public static final class Shiny extends Component {}

    public static final class Vital extends Packed {}

    public static final class Vitals extends Table<Vital> {
        float[] health;
        boolean[] awake;

        @EntityHandle
        long[] foe;
    }

    public static final class Healing extends Packed {}

    public static final class Healings extends Table<Healing> {
        double[] rate;
    }
}
