package quiver.bench.relations;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.annotations.EntityId;
import com.artemis.link.EntityLinkManager;
import com.artemis.link.LinkAdapter;
import com.artemis.utils.IntBag;

/** Plain Artemis. Every entity has its component from the start, so that no link changes a composition. */
abstract class ArtemisInventories extends Inventories {
    public static final class Held extends Component {
        @EntityId
        public int holder = -1;
    }

    public static final class Holding extends Component {
        final IntBag items = new IntBag(2 * ITEMS_PER_HOLDER);
    }

    final World world;
    final ComponentMapper<Held> held;
    final ComponentMapper<Holding> holding;

    /** The manager finds changed links in each frame, and its listener keeps the other direction. */
    static final class Managed extends ArtemisInventories {
        Managed(int links) {
            super(links, new EntityLinkManager());
            world.getSystem(EntityLinkManager.class).register(Held.class, new LinkAdapter() {
                @Override
                public void onLinkEstablished(int item, int holder) {
                    holding.get(holder).items.add(item);
                }

                // Artemis reports a field that was set to -1 in this way too.
                @Override
                public void onTargetDead(int item, int holder) {
                    holding.get(holder).items.removeValue(item);
                }
            });
        }

        @Override
        void link(int item, int holder) {
            held.get(item).holder = holder;
        }

        @Override
        void unlink(int item) {
            held.get(item).holder = -1;
        }
    }

    /** The game writes both directions itself. With no manager, nothing ends a link when one of its entities does. */
    static final class ByHand extends ArtemisInventories {
        ByHand(int links) {
            super(links);
        }

        @Override
        void link(int item, int holder) {
            held.get(item).holder = holder;
            holding.get(holder).items.add(item);
        }

        @Override
        void unlink(int item) {
            Held link = held.get(item);
            holding.get(link.holder).items.removeValue(item);
            link.holder = -1;
        }
    }

    private ArtemisInventories(int links, BaseSystem... systems) {
        super(links);
        world = new World(new WorldConfigurationBuilder().with(systems).build().expectedEntityCount(entities));
        held = world.getMapper(Held.class);
        holding = world.getMapper(Holding.class);
        for (int i = 0; i < entities; i++) {
            (i < holders ? holding : held).create(world.create());
        }
        world.process();
    }

    @Override
    final int holder(int item) {
        return held.get(item).holder;
    }

    @Override
    final long sumOfContents(int holder) {
        IntBag items = holding.get(holder).items;
        int[] ids = items.getData();
        long sum = 0;
        for (int i = 0, count = items.size(); i < count; i++) {
            sum += ids[i];
        }
        return sum;
    }

    @Override
    final void frame() {
        world.process();
    }
}
