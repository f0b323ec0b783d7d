package cave;

import com.artemis.*;
import quiver.index.*;
import quiver.render.Console;
import quiver.render.display.*;
import quiver.state.Saved;
import quiver.tiles.Terrain;
import quiver.world.*;

final class Explorer extends QuiverSystem {
    static final long HERO = Kinds.custom(0);

    public static final class Lives extends Component {
        int left = 3;
    }

    private ComponentMapper<Lives> lives;
    private Input input;
    private Terrain terrain;
    private TileIndex tiles;

    @Saved
    long handle;

    @Override
    protected void processSystem() {
        int hero = world.require(handle);
        int x = tiles.x(hero) + input.step(Key.LEFT, Key.RIGHT);
        int y = tiles.y(hero) + input.step(Key.UP, Key.DOWN);
        if (lives.get(hero).left > 0 && terrain.isWalkable(x, y)) {
            tiles.move(hero, x, y);
            int coin = tiles.first(x, y, Kinds.OBJECT);
            if (coin != QuiverWorld.NO_ENTITY) world.delete(coin);
        }
    }

    void drawStatus(Console hud) {
        int left = lives.get(world.require(handle)).left;
        int coins = tiles.count(Kinds.OBJECT);
        if (coins == 0) hud.at(1, 0).print("You win!");
        else if (left <= 0) hud.at(1, 0).print("You lose.");
        else hud.at(1, 0).print("Lives ").print(left).print(" Coins ").print(coins);
    }
}
