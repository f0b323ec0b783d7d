package quiver.state;

import com.artemis.Component;
import com.artemis.annotations.EntityId;
import com.artemis.utils.Bag;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.IntIntMap;
import com.badlogic.gdx.utils.ObjectIntMap;
import com.badlogic.gdx.utils.OrderedMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.mutable.MutableBoolean;
import quiver.world.QuiverWorld;

/** The game of the fixture cellar-1.sav, which the first release wrote by running {@link #main}. */
@SuppressWarnings("EnumOrdinal")
public final class Cellar {
    private Cellar() {}

    enum Stat {
        STRENGTH,
        WITS,
        LUCK
    }

    static final class Cask {
        int litres;
    }

    static final class Purse {
        @Saved
        int gold;
    }

    static final class Keeper {
        @Saved
        Purse purse = new Purse();

        @Saved
        final List<String> debts = new ArrayList<>();
    }

    public static final class Stock extends Component {
        ObjectIntMap<Stat> stats = new ObjectIntMap<>();
        OrderedMap<Cask, String> labels = new OrderedMap<>();
        IntIntMap prices = new IntIntMap();
        com.badlogic.gdx.utils.Array<Vector2> racks = new com.badlogic.gdx.utils.Array<>();
        Int2IntOpenHashMap shelves = new Int2IntOpenHashMap();
        Bag<Cask> spare = new Bag<>();
        MutableBoolean locked = new MutableBoolean();
        List<String> fixed;
        Map<String, Object> notes;

        @EntityId
        int thief;
    }

    static QuiverWorld build() {
        return QuiverWorld.builder().service(new Keeper()).saves(Stock.class).build();
    }

    public static void main(String[] arguments) throws IOException {
        QuiverWorld world = build();
        Stock stock = world.edit(world.create()).create(Stock.class);
        for (Stat stat : Stat.values()) {
            Cask cask = new Cask();
            cask.litres = 5 * stat.ordinal();
            stock.stats.put(stat, 10);
            stock.labels.put(cask, stat.name());
            stock.prices.put(stat.ordinal(), 7);
            stock.spare.add(cask);
        }
        stock.racks.add(new Vector2(1, 2));
        stock.shelves.defaultReturnValue(-1);
        stock.locked.setTrue();
        stock.fixed = Arrays.asList("a", "b");
        stock.notes = Collections.singletonMap("target", null);
        stock.thief = world.create();
        world.delete(stock.thief);
        world.process();
        world.service(Keeper.class).purse.gold = 40;
        world.service(Keeper.class).debts.add("miller");
        world.save(Path.of(arguments[0]));
    }
}
