package quiver.lessons;

import com.artemis.Component;
import com.artemis.annotations.All;
import com.artemis.annotations.Exclude;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import quiver.index.HasKind;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.index.TileQueries;
import quiver.relations.Containment;
import quiver.relations.Relation;
import quiver.relations.RelationMarker;
import quiver.relations.RelationRules;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/**
 * Relations. A field that names another entity answers in one direction only, and is left dangling by a despawn. A relation
 * answers in both, and ends its own links. Here haulers claim stones, and one carries his off in a sack.
 */
@SuppressWarnings("NullAway.Init")
public final class Lesson29Relations {
    private static final Prefab ITEM = Prefab.EMPTY.with(HasKind.of(Kinds.OBJECT));

    private Lesson29Relations() {}

    public static final class Hauler extends Component {}

    // @start region=define
    public static final class Claimant extends RelationMarker {}

    static final class Claims extends Relation {
        Claims() {
            super(RelationRules.markingSources(Claimant.class).exclusive());
        }
    }
    // @end

    // @start region=select
    @All(Hauler.class)
    @Exclude(Claimant.class)
    static final class FindWork extends IteratingSystem {
        private Claims claims;
        private TileIndex tiles;
        private TileQueries unclaimed;

        @Override
        protected void initialize() {
            unclaimed = tiles.where(stone -> !claims.isTaken(stone));
        }

        @Override
        protected void process(int hauler) {
            int stone = unclaimed.nearestTo(hauler, 10, Kinds.OBJECT);
            if (stone != QuiverWorld.NO_ENTITY) claims.link(hauler, stone);
        }
    }
    // @end

    public static void main(String[] args) {
        TileIndex tiles = new TileIndex(10, 10);
        Containment inside = new Containment();
        Claims claims = new Claims();
        QuiverWorld world = QuiverWorld.builder()
                .service(tiles, inside, claims)
                .with(new FindWork())
                .build();
        int hauler = tiles.spawn(Prefab.EMPTY.with(Hauler.class), Kinds.CREATURE, 1, 1);
        int mate = tiles.spawn(Prefab.EMPTY.with(Hauler.class), Kinds.CREATURE, 2, 1);
        int stone = tiles.spawnAt(ITEM, 3, 1);
        tiles.spawnAt(ITEM, 8, 1);

        world.process();
        System.out.println("The first hauler claims the stone at x=" + tiles.x(claims.target(hauler)));
        System.out.println("His mate claims the one at x=" + tiles.x(claims.target(mate)));
        System.out.println("The mate can take the first too: " + claims.tryLink(mate, stone));

        int sack = world.spawn(ITEM);
        // @start region=contain
        inside.put(stone, sack); // it leaves the map
        inside.put(sack, hauler);
        IntBag load = inside.allContents(hauler, new IntBag()); // the sack and the stone
        tiles.move(hauler, 5, 6);
        world.delete(sack); // the stone lands where the hauler stands
        // @end
        System.out.println(
                "He carried " + load.size() + ", and the stone fell at " + tiles.x(stone) + "," + tiles.y(stone));

        world.delete(hauler);
        System.out.println("With him gone, the stone has " + claims.sourceCount(stone) + " claims");
    }
}

/* Prints:
The first hauler claims the stone at x=3
His mate claims the one at x=8
The mate can take the first too: false
He carried 2, and the stone fell at 5,6
With him gone, the stone has 0 claims
*/
