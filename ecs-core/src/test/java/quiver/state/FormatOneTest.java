package quiver.state;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector2;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import quiver.levels.Levels;
import quiver.relations.Relation;
import quiver.relations.RelationMarker;
import quiver.relations.RelationRules;
import quiver.world.QuiverWorld;

@SuppressWarnings("EnumOrdinal")
class FormatOneTest {
    public static final class Loyal extends RelationMarker {}

    static final class Serves extends Relation {
        Serves() {
            super(RelationRules.markingSources(Loyal.class));
        }
    }

    @Test
    void aLinkToAnOldEntityOutlastsTheTripThatGivesItANewHandle() throws Exception {
        Serves serves = new Serves();
        QuiverWorld cellar = QuiverWorld.builder()
                .service(new Cellar.Keeper(), serves)
                .saves(Cellar.Stock.class)
                .build();
        QuiverWorld yard = QuiverWorld.builder().seed(1).build();
        cellar.load(Path.of(getClass().getResource("cellar-1.sav").toURI()));
        cellar.getMapper(Cellar.Stock.class).remove(0);
        int dog = cellar.create();
        serves.link(dog, 0);

        long[] back = yard.moveTo(cellar, cellar.moveTo(yard, cellar.handle(0)));

        assertThat(serves.target(dog)).isEqualTo(cellar.require(back[0]));
    }

    @Test
    void theEntitiesOfAGameOfOneWorldKeepTheirHandlesAmongLevels() throws Exception {
        Levels levels = Levels.builder()
                .build(level -> QuiverWorld.builder()
                        .with(level)
                        .service(new Cellar.Keeper(), new Serves())
                        .saves(Cellar.Stock.class)
                        .build());
        levels.load(Path.of(getClass().getResource("cellar-1.sav").toURI()));
        String home = levels.current().name();
        QuiverWorld cellar = levels.world();
        cellar.getMapper(Cellar.Stock.class).remove(0);
        long old = cellar.handle(0);
        long dog = cellar.handle(cellar.create());
        cellar.service(Serves.class).link(cellar.require(dog), 0);

        levels.send("yard", (world, entity) -> {}, dog);
        levels.restore(levels.snapshot());
        levels.travel("yard", (world, entity) -> {}, old);
        levels.restore(levels.snapshot());

        QuiverWorld yard = levels.world();
        assertThat(old).isPositive();
        assertThat(yard.handle(yard.service(Serves.class).target(yard.require(dog))))
                .isEqualTo(old);
        levels.travel(home, (world, entity) -> {}, old);
        assertThat(levels.levelOf(old)).isSameAs(levels.current());
    }

    @Test
    void theObjectsInAFileOfTheFirstReleaseLoadWhole() throws Exception {
        QuiverWorld world = Cellar.build();

        assertThat(world.load(Path.of(getClass().getResource("cellar-1.sav").toURI())))
                .isEmpty();

        Cellar.Stock stock = world.getMapper(Cellar.Stock.class).get(0);
        for (Cellar.Stat stat : Cellar.Stat.values()) {
            Cellar.Cask cask = stock.spare.get(stat.ordinal());
            assertThat(List.of(stock.stats.get(stat, 0), stock.prices.get(stat.ordinal(), 0), cask.litres))
                    .containsExactly(10, 7, 5 * stat.ordinal());
            assertThat(stock.labels.get(cask)).isEqualTo(stat.name());
            assertThat(stock.labels.orderedKeys().get(stat.ordinal())).isSameAs(cask);
        }
        assertThat(stock.racks).containsExactly(new Vector2(1, 2));
        assertThat(stock.shelves.get(3)).isEqualTo(-1);
        assertThat(stock.locked.isTrue()).isTrue();
        assertThat(stock.fixed).containsExactly("a", "b");
        assertThat(stock.notes).containsOnlyKeys("target");
        assertThat(stock.thief).isEqualTo(QuiverWorld.NO_ENTITY);
        assertThat(world.service(Cellar.Keeper.class).purse.gold).isEqualTo(40);
        assertThat(world.service(Cellar.Keeper.class).debts).containsExactly("miller");
    }
}
