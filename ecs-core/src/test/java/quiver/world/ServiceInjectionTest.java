package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.annotations.SkipWire;
import com.artemis.annotations.Wire;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import quiver.events.EventChannel;
import quiver.index.TileIndex;
import quiver.parallel.Workers;
import quiver.services.Service;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Fixtures.Positions;

@SuppressWarnings("NullAway")
class ServiceInjectionTest {
    private static final class Bell {}

    public static final class Tag extends Component {}

    private static final class Ringing extends QuiverSystem {}

    private static final class Purse implements Service {}

    private static class Base {
        Positions positions;
    }

    private static final class Needy extends Base {
        QuiverWorld world;
        Ringing ringing;
        Bell bell;
        ComponentMapper<Tag> tags;
        EventChannel<Bell> bells;

        @Wire(name = "motto")
        String motto;

        @Wire
        Service onlyOne;

        @Wire(failOnNull = false)
        Terrain optional;

        @SkipWire
        Bell skipped;

        Needy next;
    }

    private static final class Early implements WorldService {
        Late late;
        Early seen;

        @Override
        public void attach(QuiverWorld world) {
            seen = late.early;
        }
    }

    private static final class Late {
        Early early;
    }

    private record Link(QuiverWorld world, Ringing ringing) {}

    private static final class Stairs {
        QuiverWorld below;
        Ringing ringing;
    }

    private static final class Shop {
        Purse purse;
    }

    private static final class Mint extends QuiverSystem {
        Purse purse;

        @Override
        protected void initialize() {
            purse = new Purse();
        }
    }

    private static final class Digging extends QuiverSystem {
        Terrain terrain;

        @Override
        protected void initialize() {
            terrain.set(0, 0, TerrainType.FLOOR);
        }
    }

    @Test
    void aServiceGetsWhatASystemWould() {
        Needy needy = new Needy();
        Bell bell = new Bell();
        Purse purse = new Purse();
        QuiverWorld world = QuiverWorld.builder()
                .service(needy, bell, purse)
                .register("motto", "Dig deep")
                .with(new Ringing())
                .build();
        assertThat(needy.world).isSameAs(world);
        assertThat(needy.ringing).isSameAs(world.getSystem(Ringing.class));
        assertThat(needy.bell).isSameAs(bell);
        assertThat(needy.positions).isSameAs(world.table(Positions.class));
        assertThat(needy.tags).isSameAs(world.getMapper(Tag.class));
        assertThat(needy.bells).isSameAs(world.events(Bell.class));
        assertThat(needy.motto).isEqualTo("Dig deep");
        assertThat(needy.onlyOne).isSameAs(purse);
        assertThat(Arrays.asList(needy.optional, needy.skipped, needy.next)).containsOnlyNulls();
    }

    @Test
    void everyServiceIsFilledBeforeAnyIsAttached() {
        Early early = new Early();
        QuiverWorld.builder().service(early, new Late()).build();
        assertThat(early.seen).isSameAs(early);
    }

    @Test
    void whatAServiceHoldsAlreadyStays() {
        QuiverWorld below = QuiverWorld.builder().with(new Ringing()).build();
        Stairs stairs = new Stairs();
        stairs.below = below;
        Link link = new Link(below, null);
        QuiverWorld above = QuiverWorld.builder()
                .service(stairs, link, new ArrayList<>(), new Random(1))
                .with(new Ringing())
                .build();
        assertThat(stairs.below).isSameAs(below);
        assertThat(stairs.ringing).isSameAs(above.getSystem(Ringing.class));
        assertThat(link).isEqualTo(new Link(below, null));
    }

    @Test
    void aBorrowedServiceIsNotFilled() {
        Stairs stairs = new Stairs();
        QuiverWorld.builder().borrow(stairs).build();
        assertThat(stairs.below).isNull();
    }

    @Test
    void aMissingServiceOrSystemIsNamedWithItsFix() {
        Shop shop = new Shop();
        QuiverWorld.builder().service(shop, new Purse()).build();
        assertThat(shop.purse).isNotNull();
        assertThatThrownBy(QuiverWorld.builder().service(new Shop())::build)
                .hasMessage("Field Shop.purse needs a Purse. Add one with WorldBuilder.service(), or mark the field"
                        + " @SkipWire.");
        assertThatThrownBy(QuiverWorld.builder().service(new Stairs())::build)
                .hasMessageStartingWith("Field Stairs.ringing needs a Ringing. Add one with WorldBuilder.with()");
        assertThatThrownBy(() -> QuiverWorld.builder().build().inject(new Shop()))
                .hasStackTraceContaining("Field Shop.purse needs a Purse");
    }

    @Test
    void usingAMissingServiceAtTheStartGivesTheSameError() {
        assertThatThrownBy(QuiverWorld.builder().with(new Digging())::build)
                .hasMessageStartingWith("Field Digging.terrain needs a Terrain")
                .hasCauseInstanceOf(NullPointerException.class);
    }

    @Test
    void aSystemMayMakeItsOwn() {
        Mint mint = new Mint();
        QuiverWorld.builder().with(mint).build();
        assertThat(mint.purse).isNotNull();
    }

    @Test
    void aBorrowedTerrainIsGuardedToo() {
        Terrain terrain = new Terrain(4, 4, TerrainType.WALL);
        Workers workers = QuiverWorld.builder().borrow(terrain).build().workers();
        assertThatThrownBy(() -> workers.run(1, 1, (worker, from, to) -> terrain.set(0, 0, TerrainType.FLOOR)))
                .hasMessageContaining("A parallel loop cannot change the terrain");
    }

    @Test
    void anIndexStillServesOneWorld() {
        TileIndex tiles = new TileIndex(4, 4);
        QuiverWorld.builder().service(tiles).build();
        assertThatThrownBy(QuiverWorld.builder().service(tiles)::build).hasMessageContaining("another world");
    }
}
