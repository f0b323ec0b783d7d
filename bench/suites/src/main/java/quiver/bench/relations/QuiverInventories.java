package quiver.bench.relations;

import quiver.index.TileIndex;
import quiver.relations.Containment;
import quiver.relations.Relation;
import quiver.relations.RelationMarker;
import quiver.relations.RelationRules;
import quiver.world.QuiverWorld;

/** A plain relation, which does what the peers do, or containment, which also checks for cycles and keeps the map right. */
final class QuiverInventories extends Inventories {
    public static final class Held extends RelationMarker {}

    static final class HeldBy extends Relation {
        HeldBy() {
            super(RelationRules.markingSources(Held.class));
        }
    }

    private final Relation relation;
    private final QuiverWorld world;

    QuiverInventories(int links, boolean contains) {
        super(links);
        relation = contains ? new Containment() : new HeldBy();
        world = QuiverWorld.builder()
                .capacity(entities)
                .service(new TileIndex(8, 8), relation)
                .build();
        for (int i = 0; i < entities; i++) {
            world.create();
        }
    }

    @Override
    void link(int item, int holder) {
        relation.link(item, holder);
    }

    @Override
    void unlink(int item) {
        relation.unlink(item);
    }

    @Override
    int holder(int item) {
        return relation.target(item);
    }

    @Override
    long sumOfContents(int holder) {
        long sum = 0;
        for (int i = 0, count = relation.sourceCount(holder); i < count; i++) {
            sum += relation.source(holder, i);
        }
        return sum;
    }

    @Override
    void frame() {
        world.process();
    }
}
