package quiver.bench.walkers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.maps.MapFiles;
import quiver.testing.Corpus;
import quiver.tiles.Terrain;
import quiver.worldgen.Caves;

class ErrandsTest {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void quiverMakesMoreProgressInACave(boolean swaps) {
        Terrain cave = Caves.generate(64, 64, 1);
        assertThat(new QuiverErrands(cave, swaps).progress(300))
                .isGreaterThan(new PlainPibt(cave, swaps).progress(300));
    }

    @Tag(Corpus.TAG)
    @ParameterizedTest
    @CsvSource({"true, 0.73", "false, 0.56"})
    void quiverMakesAFifthMoreProgressOnAGameMap(boolean swaps, double plain) throws IOException {
        Terrain den = MapFiles.read(Corpus.file("movingai/dao/den312d.map")).terrain();
        assertThat(new PlainPibt(den, swaps).progress(1000)).isCloseTo(plain, within(0.04));
        assertThat(new QuiverErrands(den, swaps).progress(1000)).isGreaterThan(1.2 * plain);
    }
}
