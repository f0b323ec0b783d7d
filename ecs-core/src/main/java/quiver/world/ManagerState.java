package quiver.world;

import com.artemis.Entity;
import com.artemis.managers.GroupManager;
import com.artemis.managers.TagManager;
import com.artemis.utils.ImmutableBag;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/** The state of Artemis' tag and group managers. They empty themselves as entities are despawned. */
final class ManagerState {
    private final QuiverWorld world;
    private final @Nullable TagManager tags;
    private final @Nullable GroupManager groups;

    ManagerState(QuiverWorld world) {
        this.world = world;
        tags = world.getSystem(TagManager.class);
        groups = world.getSystem(GroupManager.class);
    }

    void save(int[] living, StateWriter out) {
        StateWriter byTag = out.section("tags");
        StateWriter byGroup = out.section("groups");
        if (tags != null) {
            for (String tag : new TreeSet<>(tags.getRegisteredTags())) {
                byTag.putArray(tag, alive(IntStream.of(tags.getEntityId(tag))));
            }
        }
        if (groups != null) {
            Set<String> names = new TreeSet<>();
            IntStream.of(living).forEach(entity -> names.addAll(groupsOf(groups, entity)));
            for (String group : names) {
                ImmutableBag<Entity> members = groups.getEntities(group);
                byGroup.putArray(
                        group,
                        alive(IntStream.range(0, members.size())
                                .map(i -> members.get(i).getId())));
            }
        }
    }

    void load(StateReader in) {
        load(in.section("tags"), tags == null ? null : tags::register);
        load(in.section("groups"), groups == null ? null : (group, entity) -> groups.add(entity, group));
    }

    /** A tag or a group goes along if the other world has such a manager. */
    void pack(Move move, ManagerState there) {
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

    private int[] alive(IntStream entities) {
        return entities.filter(world::isAlive).toArray();
    }
}
