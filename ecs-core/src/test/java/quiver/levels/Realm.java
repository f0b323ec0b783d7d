package quiver.levels;

import com.artemis.Component;
import java.util.ArrayList;
import java.util.List;
import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.actions.Timeline;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.relations.Containment;
import quiver.relations.OnTargetDespawn;
import quiver.relations.Relation;
import quiver.relations.RelationMarker;
import quiver.relations.RelationRules;
import quiver.state.Saved;
import quiver.world.EntityHandle;
import quiver.world.Prefab;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;

/** A small game whose levels all have one seed, so that only their names keep their handles apart. */
@SuppressWarnings("NullAway.Init")
final class Realm implements LevelFactory {
    final Purse purse = new Purse();
    final List<Long> chimes = new ArrayList<>();
    final List<String> populated = new ArrayList<>();
    final Levels levels;
    Runnable nextStep = () -> {};
    String unbuildable = "";

    static final class Purse {
        @Saved
        int gold;
    }

    public static final class Friend extends Component {
        @EntityHandle
        long handle;
    }

    public static final class Bound extends RelationMarker {}

    /** A familiar dies with its master, on whatever level. */
    static final class Serves extends Relation {
        Serves() {
            super(RelationRules.markingSources(Bound.class).onTargetDespawn(OnTargetDespawn.DESPAWN));
        }
    }

    public static final class Pet extends RelationMarker {}

    public static final class Owner extends RelationMarker {}

    static final class Heels extends Relation {
        Heels() {
            super(RelationRules.markingSources(Pet.class).travelsAlong());
        }
    }

    static final class Owns extends Relation {
        Owns() {
            super(RelationRules.markingSources(Owner.class).exclusive());
        }
    }

    final class Script extends QuiverSystem {
        ActionType chime;
        Timeline bells;
        private ActionQueue actions;

        @Override
        protected void initialize() {
            bells = actions.addTimeline("bells");
            chime = bells.define("chime", (entity, payload) -> chimes.add(payload));
        }

        @Override
        protected void processSystem() {
            Runnable step = nextStep;
            nextStep = () -> {};
            step.run();
        }
    }

    Realm(int mostAwake) {
        levels = Levels.builder().seed(5).keepAwake(mostAwake).share(purse).build(this);
    }

    @Override
    public QuiverWorld build(Level level) {
        if (level.name().equals(unbuildable)) {
            throw new IllegalStateException("The map is missing.");
        }
        return QuiverWorld.builder()
                .with(level)
                .seed(0)
                .capacity(8)
                .saves(Friend.class)
                .service(new TileIndex(8, 8), new Containment(OnTargetDespawn.DESPAWN), new Serves())
                .service(new Heels(), new Owns())
                .with(new ActionQueue(), new Script())
                .build();
    }

    @Override
    public void populate(Level level) {
        populated.add(level.name());
    }

    long spawn(String level) {
        QuiverWorld world = levels.level(level).world();
        return world.handle(world.service(TileIndex.class).spawn(Prefab.EMPTY, Kinds.CREATURE, 1, 1));
    }

    void inNextFrame(Runnable step) {
        nextStep = step;
        levels.process();
    }
}
