package quiver.internal.world.saving;

import com.artemis.Entity;
import com.artemis.managers.GroupManager;
import com.artemis.managers.TagManager;
import com.artemis.utils.ImmutableBag;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.internal.ids.Generations;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.world.Move;
import quiver.world.QuiverWorld;

/** The state of Artemis' tag and group managers. They empty themselves as entities are despawned. */
public final class ManagerState {
    private final Generations generations;
    private final @Nullable TagManager tags;
    private final @Nullable GroupManager groups;

    ManagerState(QuiverWorld world, Generations generations) {
        this.generations = generations;
        tags = world.getSystem(TagManager.class);
        groups = world.getSystem(GroupManager.class);
    }

    /** The entities are the living, and the dead whose despawn the managers have yet to hear of. */
    void save(int[] entities, StateWriter out) {
        BitSet saved = new BitSet();
        if (tags != null || groups != null) {
            IntStream.of(entities).forEach(saved::set);
        }
        StateWriter byTag = out.section("tags");
        StateWriter byGroup = out.section("groups");
        if (tags != null) {
            for (String tag : new TreeSet<>(tags.getRegisteredTags())) {
                if (saved.get(tags.getEntityId(tag))) {
                    byTag.putArray(tag, new int[] {tags.getEntityId(tag)});
                }
            }
        }
        if (groups != null) {
            Set<String> names = new TreeSet<>();
            IntStream.of(entities).forEach(entity -> names.addAll(groupsOf(groups, entity)));
            for (String group : names) {
                ImmutableBag<Entity> members = groups.getEntities(group);
                byGroup.putArray(
                        group,
                        IntStream.range(0, members.size())
                                .map(i -> members.get(i).getId())
                                .filter(saved::get)
                                .toArray());
            }
        }
    }

    void load(StateReader in) {
        in.then(this::clear);
        load(in.section("tags"), tags == null ? null : tags::register);
        load(in.section("groups"), groups == null ? null : (group, entity) -> groups.add(entity, group));
    }

    /** A tag or a group goes along if the other world has such a manager. */
    public void pack(Move move, ManagerState there) {
        for (int entity : move.entities()) {
            String tag = tags == null ? null : tags.getTag(entity);
            if (tag != null && there.tags != null) {
                move.then(() -> there.tags.register(tag, move.arrived(entity)));
            }
            if (groups != null && there.groups != null) {
                groupsOf(groups, entity)
                        .forEach(group -> move.then(() -> there.groups.add(move.arrived(entity), group)));
            }
        }
    }

    /** A listener may have tagged or grouped entities during a load. */
    private void clear() {
        if (tags != null) {
            List.copyOf(tags.getRegisteredTags()).forEach(tags::unregister);
        }
        if (groups != null) {
            IntStream.range(0, generations.idsIssued()).forEach(groups::removeFromAllGroups);
        }
    }

    private static void load(StateReader in, @Nullable ObjIntConsumer<String> manager) {
        for (String name : in.names()) {
            int[] entities = in.getEntities(name);
            if (manager == null) {
                in.drop(name);
            } else {
                in.then(() -> IntStream.of(entities).forEach(entity -> manager.accept(name, entity)));
            }
        }
    }

    private static List<String> groupsOf(GroupManager groups, int entity) {
        ImmutableBag<String> names = groups.getGroups(entity);
        return IntStream.range(0, names.size()).mapToObj(names::get).toList();
    }
}
