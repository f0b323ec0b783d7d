package quiver.saving;

import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32C;
import quiver.state.Restoration;
import quiver.state.SaveException;
import quiver.state.SaveFile;
import quiver.state.Snapshot;

/** Spoils a save in seeded ways, and checks that each result either loads or is a clear error that changes nothing. */
final class Mutations {
    private static final int FIRST_BLOCK = 12;
    private static final int[] EDGES = {0, 1, -1, 127, 128, 255, 65_535, 1 << 24, Integer.MAX_VALUE, Integer.MIN_VALUE};

    private final Random random = new Random(6);
    private final Vault vault = new Vault(Vault.Size.USUAL);
    private final Path file;
    private final byte[] good;
    private final IntArrayList structure = new IntArrayList();

    Mutations(Path file) throws IOException {
        this.file = file;
        good = Files.readAllBytes(file);
        // Most bytes are the insides of long lists, so half the changes aim at the few around a tag and its length.
        for (int at = FIRST_BLOCK; at < good.length - 16; at++) {
            if ("SWRTL1248FD".indexOf(good[at]) >= 0 && good[at + 1] == 0 && good[at + 2] == 0) {
                structure.add(at);
            }
        }
    }

    /** Returns how many were refused and how many loaded. */
    String tryAll(int count) throws IOException {
        Snapshot start = SaveFile.read(file).snapshot(SaveFile.WORLD);
        vault.world.restore(start);
        long future = vault.play(30);
        int refused = 0;
        for (int i = 0; i < count; i++) {
            boolean repaired = i % 8 != 0;
            byte[] bytes = mutate();
            Files.write(file, repaired ? withChecksums(bytes) : bytes);
            boolean loaded = loads();
            assertThat(!loaded || repaired || Arrays.equals(bytes, good))
                    .as("damage is noticed")
                    .isTrue();
            refused += loaded ? 0 : 1;
            if (i % 100 == 99) {
                vault.world.restore(start);
                assertThat(vault.play(30))
                        .as("the world is sound whatever it has loaded")
                        .isEqualTo(future);
            }
        }
        return refused + " refused, " + (count - refused) + " loaded";
    }

    private boolean loads() throws IOException {
        long before = vault.world.stateHash();
        Restoration restoration;
        try {
            SaveFile save = SaveFile.read(file);
            save.header(Vault.Size.class);
            restoration = vault.world.prepare(save.snapshot(SaveFile.WORLD));
        } catch (SaveException e) {
            assertThat(e.getMessage()).startsWith("Cannot load " + file + ": ").endsWith(".");
            assertThat(vault.world.stateHash()).isEqualTo(before);
            return false;
        }
        restoration.apply();
        return true;
    }

    private byte[] mutate() {
        byte[] bytes = good.clone();
        for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
            int at = random.nextBoolean()
                    ? structure.getInt(random.nextInt(structure.size())) + random.nextInt(10)
                    : random.nextInt(bytes.length - Integer.BYTES);
            switch (random.nextInt(5)) {
                case 0 -> bytes[at] = (byte) (bytes[at] ^ 1 << random.nextInt(8));
                case 1 -> bytes[at] = (byte) random.nextInt();
                case 2 -> bytes[at] = (byte) (bytes[at] + (random.nextBoolean() ? 1 : -1));
                case 3 -> ByteBuffer.wrap(bytes).putInt(at, EDGES[random.nextInt(EDGES.length)]);
                default -> System.arraycopy(good, random.nextInt(good.length - 4), bytes, at, 4);
            }
        }
        return random.nextInt(40) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes;
    }

    /** By the documented format alone. */
    private static byte[] withChecksums(byte[] bytes) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        for (int at = FIRST_BLOCK; at + Integer.BYTES <= bytes.length; ) {
            long end = at + Integer.BYTES + Integer.toUnsignedLong(buffer.getInt(at));
            if (end + Integer.BYTES > bytes.length) {
                break;
            }
            CRC32C checksum = new CRC32C();
            checksum.update(bytes, 0, (int) end);
            buffer.putInt((int) end, (int) checksum.getValue());
            at = (int) end + Integer.BYTES;
        }
        return bytes;
    }
}
