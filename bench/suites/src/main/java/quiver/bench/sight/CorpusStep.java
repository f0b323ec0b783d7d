package quiver.bench.sight;

import java.io.IOException;
import org.openjdk.jmh.annotations.Param;
import quiver.bench.CorpusFiles;
import quiver.maps.MapFiles;
import quiver.tiles.Terrain;

/** A step on a map from a published game, with halls and corridors. */
@SuppressWarnings("NullAway.Init")
public class CorpusStep extends StepContest {
    @Param("dao/brc202d")
    public String map;

    @Override
    Terrain terrain() throws IOException {
        return MapFiles.read(CorpusFiles.find("movingai/" + map + ".map")).terrain();
    }
}
