package quiver.relations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static quiver.relations.RelationRules.markingSources;
import static quiver.world.QuiverWorld.NO_ENTITY;

import com.artemis.Aspect;
import com.artemis.EntitySubscription;
import com.artemis.utils.IntBag;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.relations.Ties.BoundTo;
import quiver.relations.Ties.Claims;
import quiver.relations.Ties.Follower;
import quiver.relations.Ties.Follows;
import quiver.relations.Ties.Leader;
import quiver.relations.Ties.Likes;
import quiver.relations.Ties.PartOf;
import quiver.schema.TableSchema;
import quiver.state.SaveException;
import quiver.state.SavedAs;
import quiver.state.Snapshot;
import quiver.testing.Allocation;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

class RelationTest {
    private final QuiverWorld world = Ties.addAll(QuiverWorld.builder()).build();
    private final Follows follows = world.service(Follows.class);
    private final Likes likes = world.service(Likes.class);
    private final Claims claims = world.service(Claims.class);
    private final int hero = world.create();
    private final int dog = world.create();
    private final int cat = world.create();

    @SavedAs("custom")
    static final class Custom extends Relation {
        Custom(RelationRules rules) {
            super(rules);
        }
    }

    private static QuiverWorld worldWith(RelationRules rules) {
        return QuiverWorld.builder().service(new Custom(rules)).build();
    }

    @Test
    void aRefusedLinkNamesItsCauseAndChangesNothing() {
        claims.link(dog, hero);
        claims.link(cat, dog);
        int ghost = world.create();
        world.delete(ghost);
        long before = world.stateHash();

        assertThatThrownBy(() -> claims.link(cat, hero)).hasMessageContaining("exclusive, and entity " + dog);
        assertThatThrownBy(() -> claims.link(cat, ghost)).hasMessageContaining("has been despawned");
        assertThatThrownBy(() -> claims.link(ghost, cat)).hasMessageContaining("has been despawned");
        assertThatThrownBy(() -> claims.link(cat, NO_ENTITY)).hasMessageContaining("never created");
        assertThatThrownBy(() -> world.service(PartOf.class).link(cat, cat)).hasMessageContaining("cycle");
        assertThat(world.stateHash()).isEqualTo(before);
    }

    @Test
    void anIdThatIsNotAliveHasNoLinks() {
        for (Relation relation : Relation.all(world)) {
            for (int id : new int[] {NO_ENTITY, 500, Integer.MAX_VALUE, Integer.MIN_VALUE}) {
                assertThat(relation.target(id)).isEqualTo(NO_ENTITY);
                assertThat(relation.source(id)).isEqualTo(NO_ENTITY);
                assertThat(relation.sources(id, new IntBag()).size()).isZero();
                assertThat(relation.has(id, id) || relation.has(hero, id) || relation.unlink(id, hero))
                        .isFalse();
                assertThatThrownBy(() -> relation.source(id, 0)).isInstanceOf(IndexOutOfBoundsException.class);
                relation.unlink(id);
            }
        }
    }

    @Test
    void mistakesInSettingUpAreExplained() {
        RelationRules rules = markingSources(Follower.class);
        assertThatThrownBy(() -> new Follows().link(0, 1)).hasMessageContaining("WorldBuilder.service()");
        assertThatThrownBy(() -> worldWith(rules.onTargetDespawn(OnTargetDespawn.DROP)))
                .hasMessageContaining("needs a TileIndex");
        assertThatThrownBy(QuiverWorld.builder().service(new Containment(), new TileIndex(2, 2))::build)
                .hasMessageContaining("before Containment");
        assertThatThrownBy(QuiverWorld.builder().service(new Follows(), new Custom(rules))::build)
                .hasMessageContaining("both have the marker Follower");
    }

    @Test
    void aspectsAndTileQueriesSelectBothEnds() {
        EntitySubscription leaders = world.getAspectSubscriptionManager().get(Aspect.all(Leader.class));
        TileIndex tiles = world.service(TileIndex.class);
        IntStream.of(hero, cat, dog).forEach(entity -> tiles.place(entity, Kinds.CREATURE, entity, 0));
        follows.link(cat, dog);
        follows.link(cat, hero);
        world.process();

        assertThat(Ties.ints(leaders.getEntities())).containsExactly(hero);
        assertThat(tiles.where(Aspect.all(Follower.class)).nearestTo(hero, 5, Kinds.CREATURE))
                .isEqualTo(cat);
        world.delete(cat);
        world.process();
        assertThat(leaders.getEntities().size()).isZero();
    }

    @Test
    void aPrefabGrantsALinkAndTheSchemaReadsAndWritesIt() {
        Prefab puppy = Prefab.EMPTY.with(follows.linkTo(dog));
        world.reserve(puppy, 10);
        int born = world.spawn(puppy);
        TableSchema table = world.schema().stream()
                .filter(each -> each.marker() == Follower.class)
                .findAny()
                .orElseThrow();

        assertThat(table.entities()).containsExactly(born);
        assertThat(table.column("target").getLong(born)).isEqualTo(world.handle(dog));
        table.column("target").set(born, world.handle(cat));
        assertThat(follows.target(born)).isEqualTo(cat);
        world.delete(dog);
        assertThatThrownBy(() -> world.spawn(puppy)).hasMessageContaining("no living entity");
        assertThat(world.entityCount()).isEqualTo(3);
    }

    @Test
    void listenersHearEachChangeButNotALoad() {
        List<String> heard = new ArrayList<>();
        follows.addListener(new LinkListener() {
            @Override
            public void linked(int source, int target) {
                heard.add(source + ">" + target);
            }

            @Override
            public void unlinked(int source, int target) {
                heard.add(source + "/" + target);
            }
        });
        follows.link(dog, hero);
        follows.link(dog, hero);
        follows.link(dog, cat);
        world.restore(world.snapshot());
        world.delete(cat);

        assertThat(heard).containsExactly("1>0", "1/0", "1>2", "1/2");
    }

    @Test
    void noListenerCanLeaveALinkToTheDead() {
        world.onDespawn(entity -> likes.link(cat, entity));
        likes.addListener(new LinkListener() {
            @Override
            public void linked(int source, int target) {}

            @Override
            public void unlinked(int source, int target) {
                follows.link(source, target);
            }
        });
        likes.link(dog, hero);

        assertThatThrownBy(() -> world.delete(hero)).hasMessageContaining("is being despawned");
        assertThat(world.isAlive(hero)).isFalse();
        assertThat(likes.count() + follows.count()).isZero();
    }

    @Test
    void aRingOfDependentsEndsWholeThoughAListenerThrows() {
        BoundTo bound = world.service(BoundTo.class);
        bound.link(hero, dog);
        bound.link(dog, cat);
        bound.link(cat, hero);
        world.onDespawn(entity -> {
            throw new IllegalStateException("entity " + entity);
        });

        assertThatThrownBy(() -> world.delete(hero)).hasMessage("entity " + hero);
        assertThat(world.entityCount()).isZero();
    }

    @Test
    void aChainThroughTwoRelationsDespawnsWithoutRecursion() {
        List<Relation> relations = List.of(world.service(PartOf.class), world.service(BoundTo.class));
        for (int i = 0, last = hero; i < 100_000; i++) {
            int next = world.create();
            relations.get(i % 2).link(next, last);
            last = next;
        }
        world.delete(hero);
        assertThat(world.entityCount()).isEqualTo(2);
    }

    @Test
    void theOrderOfLinksIsStateAndAResetEndsThem() {
        likes.link(hero, dog);
        likes.link(hero, cat);
        long before = world.stateHash();
        likes.unlink(hero, dog);
        likes.link(hero, dog);
        assertThat(world.stateHash()).isNotEqualTo(before);

        world.reset(0);
        assertThat(likes.count()).isZero();
        assertThat(likes.targetCount(world.create())).isZero();
    }

    @Test
    void aSaveThatBreaksNewRulesIsRefusedAndLooserRulesAcceptIt() {
        RelationRules rules = markingSources(Follower.class);
        QuiverWorld old = worldWith(rules);
        int first = old.create();
        old.service(Custom.class).link(first, first);
        old.service(Custom.class).link(old.create(), first);
        Snapshot saved = old.snapshot();

        assertThatThrownBy(() -> worldWith(rules.exclusive()).restore(saved))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining("exclusive");
        assertThatThrownBy(() -> worldWith(rules.withoutCycles()).restore(saved))
                .hasMessageContaining("cycle");
        QuiverWorld looser = worldWith(rules.manyTargets());
        looser.restore(saved);
        looser.service(Custom.class).link(0, 1);
        assertThat(looser.service(Custom.class).count()).isEqualTo(3);
        assertThatThrownBy(() -> old.restore(looser.snapshot())).hasMessageContaining("manyTargets()");
    }

    /** A ladder has 2ⁿ paths from end to end, so a search that visited an entity twice would never finish. */
    @Test
    void manyTargetsWithoutCyclesMayShareAncestors() {
        RelationRules rules = markingSources(Follower.class).manyTargets();
        QuiverWorld strict = worldWith(rules.withoutCycles());
        Relation needs = strict.service(Custom.class);
        strict.spawn(Prefab.EMPTY, new int[200], 200);
        for (int rung = 0; rung < 198; rung++) {
            needs.link(rung, (rung & ~1) + 2);
            needs.link(rung, (rung & ~1) + 3);
        }

        assertThatThrownBy(() -> needs.link(199, 0)).hasMessageContaining("cycle");
        assertThat(needs.tryLink(100, 101)).isTrue();
        QuiverWorld loose = worldWith(rules);
        loose.restore(strict.snapshot());
        strict.restore(loose.snapshot());
        loose.service(Custom.class).link(199, 0);
        assertThatThrownBy(() -> strict.restore(loose.snapshot())).hasMessageContaining("cycle");
    }

    @Test
    void aSaveFromBeforeTheRelationWasAddedLoadsWithNoLinks() {
        QuiverWorld old = QuiverWorld.builder().build();
        old.create();
        follows.link(dog, hero);

        assertThat(world.restore(old.snapshot())).isEmpty();
        assertThat(follows.count()).isZero();
    }

    @Test
    void aDogThatStaysFollowsAgainWhenTheHeroReturnsFromAWorldWithoutTheRelation() {
        QuiverWorld dream = QuiverWorld.builder().seed(1).build();
        long handle = world.handle(hero);
        follows.link(dog, hero);

        world.moveTo(dream, handle);
        assertThat(follows.target(dog)).isEqualTo(NO_ENTITY);
        assertThat(follows.targetsElsewhere(dog)).containsExactly(handle);
        dream.moveTo(world, handle);

        assertThat(follows.target(dog)).isEqualTo(world.require(handle));
    }

    @Test
    void aMoveToAWorldWithoutTheRelationIsRefused() {
        follows.link(dog, hero);
        QuiverWorld bare = QuiverWorld.builder().seed(1).build();

        assertThatThrownBy(() -> world.moveTo(bare, world.handle(dog))).hasMessageContaining("no Follows");
        assertThat(follows.target(dog)).isEqualTo(hero);
    }

    @Test
    void betweenTwinWorldsASplitLinkEndsRatherThanNameAStranger() {
        QuiverWorld twin = Ties.addAll(QuiverWorld.builder()).build();
        twin.spawn(Prefab.EMPTY, new int[3], 3);
        follows.link(dog, hero);
        follows.link(cat, dog);

        int arrived = twin.require(world.moveTo(twin, world.handle(dog))[0]);

        assertThat(twin.service(Follows.class).count()).isZero();
        assertThat(twin.service(Follows.class).targetsElsewhere(arrived)).isEmpty();
        assertThat(follows.targetsElsewhere(cat)).isEmpty();
    }

    @Test
    void aParallelLoopMayAskButNotChange() {
        follows.link(dog, hero);
        world.workers().run(1, 1, (worker, from, to) -> {
            assertThat(follows.source(hero)).isEqualTo(dog);
            assertThatThrownBy(() -> follows.link(cat, hero)).hasMessageContaining("parallel loop");
            assertThatThrownBy(() -> follows.unlink(dog)).hasMessageContaining("parallel loop");
        });
    }

    @Test
    void linksThatComeAndGoAllocateNothing() {
        Relation[] relations = Relation.all(world).toArray(Relation[]::new);
        int[] entities = new int[200];
        Random random = new Random();
        IntBag bag = new IntBag();
        assertThat(Allocation.bytesOnceWarm(20, () -> {
                    random.setSeed(1);
                    world.spawn(Prefab.EMPTY, entities, entities.length);
                    for (int i = 0; i < 3000; i++) {
                        int source = entities[random.nextInt(entities.length)];
                        int target = entities[random.nextInt(1 << random.nextInt(7))];
                        Relation relation = relations[i % relations.length];
                        if (!relation.unlink(source, target)) {
                            relation.tryLink(source, target);
                        }
                        relation.sources(target, bag);
                    }
                    world.delete(entities, entities.length);
                    world.process();
                }))
                .isZero();
    }
}
