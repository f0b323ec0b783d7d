package quiver.saving;

import static org.assertj.core.api.Assertions.assertThat;
import static quiver.world.QuiverWorld.NO_ENTITY;

import java.nio.file.Path;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import quiver.state.SaveFile;
import quiver.world.QuiverWorld;

class OldCarriedTest {
    @Test
    void whatAFirstReleaseSaveCarriesIsAllThereAndEndsWithItsOwner() throws Exception {
        Path file = Path.of(getClass().getResource("vault-1.sav").toURI());
        Vault vault = new Vault(SaveFile.readHeader(file, Vault.Size.class));
        QuiverWorld world = vault.world;

        assertThat(world.load(file)).isEmpty();
        int hero = world.require(vault.rules.hero);
        long[] items = world.getMapper(Pieces.Pack.class).get(hero).items.toLongArray();
        assertThat(LongStream.of(items).mapToInt(world::resolve)).isNotEmpty().doesNotContain(NO_ENTITY);

        world.delete(hero);
        assertThat(LongStream.of(items).mapToInt(world::resolve)).containsOnly(NO_ENTITY);
    }
}
