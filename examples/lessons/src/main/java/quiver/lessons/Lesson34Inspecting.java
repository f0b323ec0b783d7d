package quiver.lessons;

import com.artemis.Component;
import java.util.ArrayList;
import java.util.List;
import quiver.actions.ActionQueue;
import quiver.effects.Effects;
import quiver.effects.SecondDose;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.inspect.Difference;
import quiver.relations.Containment;
import quiver.render.atlas.Sheet;
import quiver.render.debug.EntityOverlay;
import quiver.render.display.Display;
import quiver.render.scene.Scene;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.world.WorldBuilder;

/** Looks inside a game: at one entity as text and under the mouse, and at where two runs that should agree go apart. */
public final class Lesson34Inspecting {
    private Lesson34Inspecting() {}

    record Ware(String name, int price) {}

    public static final class Trader extends Component {
        int gold = 30;
        List<Ware> wares = new ArrayList<>(List.of(new Ware("rope", 4), new Ware("lamp", 9)));
    }

    public static void main(String[] args) {
        QuiverWorld world = market(builder());
        int trader = 0;
        // @start region=describe
        world.describe(trader).forEach(System.out::println);
        // @end

        QuiverWorld replay = market(builder());
        for (int frame = 1; frame <= 60; frame++) {
            if (frame == 12) replay.getMapper(Trader.class).get(trader).wares.set(1, new Ware("lamp", 8)); // the bug
            // @start region=compare
            // On each frame:
            world.process();
            replay.process();
            Difference difference = world.firstDifference(replay).orElse(null);
            if (difference != null) {
                System.out.println("Frame " + frame + ", " + difference);
                break;
            }
            // @end
        }
        pointAtTheTrader();
    }

    private static void pointAtTheTrader() {
        try (Display display = Display.offscreen(768, 384)) {
            Scene scene = new Scene(display, Art.TILE);
            Sheet sheet = Art.addTo(scene.art());
            scene.ground((type, x, y) -> sheet.get(Art.GRASS));
            scene.layer(Kinds.CREATURE, sheet.get(Art.GOBLIN));
            WorldBuilder builder = builder();
            // @start region=overlay
            EntityOverlay inspector = new EntityOverlay();
            builder.debug(true).with(scene).with(inspector);
            inspector.toggle(); // as a key would
            // @end
            QuiverWorld world = market(builder);
            display.input().moveMouse(528, 176);
            Art.photograph(world, 10, "inspecting.png");
            System.out.println("The mouse is on entity " + inspector.entity());
        }
    }

    private static WorldBuilder builder() {
        Terrain terrain = new Terrain(24, 12, TerrainType.FLOOR);
        return QuiverWorld.builder()
                .flags("tipsy")
                .service(terrain, new TileIndex(terrain), new Containment(), new Effects())
                .with(new ActionQueue());
    }

    private static QuiverWorld market(WorldBuilder builder) {
        QuiverWorld world = builder.build();
        int trader = world.service(TileIndex.class).spawn(Prefab.EMPTY, Kinds.CREATURE, 16, 5);
        world.getMapper(Trader.class).create(trader);
        world.service(Containment.class).put(world.create(), trader);
        world.service(Effects.class).defineInMillis("tipsy", SecondDose.STACK).apply(trader, 5000);
        ActionQueue actions = world.getSystem(ActionQueue.class);
        actions.repeat(actions.define("restock", (entity, count) -> {}), 800, 2000, trader, 3);
        return world;
    }
}

/* Prints:
Trader.gold = 30
Trader.wares = [Ware{name="rope", price=4}, Ware{name="lamp", price=9}]
ContainmentTargets.sources = 1
Kinds.kind = 1
Places.tile = 16,5
flags.tipsy = true
Containment.sources = [entity 1]
effects.tipsy = 5000 ms left
actions.restock = in 800 ms, then every 2000, payload 3
actions.effect tipsy = in 5000 ms
Frame 12, entity 0: Trader.wares[1].price is 9 in the first and 8 in the second
Wrote target/inspecting.png
The mouse is on entity 0
*/
