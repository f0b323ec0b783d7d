package cave;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import quiver.index.Hits;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.paths.Goal;
import quiver.paths.Moves;
import quiver.paths.Pathfinder;
import quiver.paths.Route;
import quiver.render.Console;
import quiver.render.display.Display;
import quiver.render.display.Key;
import quiver.render.scene.GameLoop;
import quiver.render.scene.Scene;
import quiver.tiles.Terrain;
import quiver.world.QuiverWorld;

/** Plays the tutorial's game by its keys, with real OpenGL and no window. */
class CoinCaveTest {
    private final Display display = Display.offscreen(200, 150);
    private final QuiverWorld world = CoinCave.build(new Scene(display, 8));
    private final GameLoop loop = new GameLoop(world);
    private final TileIndex tiles = world.service(TileIndex.class);
    private final Explorer explorer = world.getSystem(Explorer.class);
    private final int hero = world.require(explorer.handle);
    private final Pathfinder finder = new Pathfinder(world.service(Terrain.class), Moves.FOUR_WAY);

    @AfterEach
    void close() {
        display.close();
    }

    @Test
    void collectingEveryCoinWins() {
        assertThat(status()).isEqualTo("Lives 3 Coins 5");
        ghosts().forEach(world::delete);
        for (int step = 0; step < 500 && tiles.count(Kinds.OBJECT) > 0; step++) {
            stepTowards(new Goal().anyOf(tiles, Kinds.OBJECT));
        }
        assertThat(status()).isEqualTo("You win!");
    }

    @Test
    void ghostsChaseAHeroWhoStandsInSightUntilHeLoses() {
        for (int step = 0; step < 2000 && tiles.count(Kinds.CREATURE) > 2; step++) {
            stepTowards(new Goal().anyOf(tiles, Kinds.CREATURE).stopWithin(2));
        }
        assertThat(status()).isEqualTo("You lose.");

        int grave = tiles.tile(hero);
        stepTowards(new Goal().anyOf(tiles, Kinds.OBJECT));
        assertThat(tiles.tile(hero)).isEqualTo(grave);
    }

    private void stepTowards(Goal goal) {
        Route route = new Route();
        int x = tiles.x(hero), y = tiles.y(hero);
        finder.find(x, y, goal, route);
        if (route.steps() > 0) {
            Key sideways = route.x(0) < x ? Key.LEFT : Key.RIGHT;
            display.input().tap(route.y(0) == y ? sideways : route.y(0) < y ? Key.UP : Key.DOWN);
        }
        loop.step();
    }

    private List<Integer> ghosts() {
        List<Integer> ghosts = new ArrayList<>();
        try (Hits hits = tiles.all(Kinds.CREATURE)) {
            while (hits.next()) ghosts.add(hits.entity());
        }
        return ghosts;
    }

    private String status() {
        Console hud = new Console(30, 1);
        explorer.drawStatus(hud);
        return hud.toString().strip();
    }
}
