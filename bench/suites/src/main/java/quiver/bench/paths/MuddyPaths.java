package quiver.bench.paths;

import quiver.paths.Moves;
import quiver.paths.WalkMap;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.worldgen.Caves;

/** Eight-way routes through a cave with patches of mud, where Quiver too has to go step by step. */
public class MuddyPaths extends PathContest {
    private static final int SIDE = 256;
    private static final TerrainType MUD = new TerrainType("mud", true, true, true, 3);

    @Override
    WalkMap walkMap() {
        return new WalkMap(muddyCave(SIDE), Moves.EIGHT_WAY);
    }

    static Terrain muddyCave(int side) {
        Terrain cave = Caves.generate(side, side, 1);
        Terrain patches = Caves.generate(side, side, 2);
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                if (cave.isWalkable(x, y) && !patches.isWalkable(x, y)) {
                    cave.set(x, y, MUD);
                }
            }
        }
        return cave;
    }
}
