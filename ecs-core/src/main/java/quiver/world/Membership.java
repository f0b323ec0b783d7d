package quiver.world;

import com.artemis.Aspect;
import com.artemis.EntitySubscription;
import com.artemis.utils.BitVector;
import com.artemis.utils.IntBag;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Who matches an aspect, and who has joined or left since rows were last put in order. */
final class Membership implements EntitySubscription.SubscriptionListener {
    final IntArrayList joined = new IntArrayList();
    final IntArrayList left = new IntArrayList();

    final Aspect aspect;
    private final BitVector members;
    private final Unsettled unsettled;

    Membership(EntitySubscription subscription, Unsettled unsettled) {
        this.unsettled = unsettled;
        aspect = subscription.getAspect();
        members = subscription.getActiveEntityIds();
        inserted(members.toIntBag(new IntBag()));
        subscription.addSubscriptionListener(this);
    }

    boolean contains(int entity) {
        return members.get(entity);
    }

    boolean hasChanges() {
        return !joined.isEmpty() || !left.isEmpty();
    }

    /** Counts every member as having joined and every row as having left. Neither moves a row that is in its place. */
    void recheck(Rows rows) {
        inserted(members.toIntBag(new IntBag()));
        for (int row = 0; row < rows.size(); row++) {
            left.add(rows.entity(row));
        }
    }

    void forgetChanges() {
        joined.clear();
        left.clear();
    }

    @Override
    public void inserted(IntBag entities) {
        unsettled.any = true;
        joined.addElements(joined.size(), entities.getData(), 0, entities.size());
    }

    @Override
    public void removed(IntBag entities) {
        unsettled.any = true;
        left.addElements(left.size(), entities.getData(), 0, entities.size());
    }
}
