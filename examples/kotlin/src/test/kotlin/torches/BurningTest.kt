package torches

import java.nio.file.Path
import kotlin.test.Test
import kotlin.test.assertEquals
import org.junit.jupiter.api.io.TempDir
import quiver.budget.Budget
import quiver.index.Kinds
import quiver.index.TileIndex
import quiver.tiles.Tile
import quiver.world.Prefab
import quiver.world.QuiverWorld

class BurningTest {
    private val world = build()

    @Test
    fun `a torch burns out and leaves ashes on its tile`() {
        light(fuel = 2, x = 3)
        light(fuel = 9, x = 4)
        world.process()
        assertEquals(2, world.table(Torches::class.java).count())
        world.process()
        assertEquals(1, world.table(Torches::class.java).count())
        assertEquals(listOf(Tile.of(3, 0)), world.getSystem(Burning::class.java).ashes)
    }

    @Test
    fun `a saved game resumes exactly`(@TempDir folder: Path) {
        light(fuel = 1, x = 3)
        light(fuel = 3, x = 4)
        world.process()
        world.save(folder.resolve("torches.sav"))

        val loaded = build()
        loaded.load(folder.resolve("torches.sav"))
        repeat(2) {
            world.process()
            loaded.process()
        }
        assertEquals(listOf(Tile.of(3, 0), Tile.of(4, 0)), loaded.getSystem(Burning::class.java).ashes)
        assertEquals(world.stateHash(), loaded.stateHash())
    }

    @Test
    fun `burning makes no garbage`() {
        repeat(8) { light(fuel = 1000, x = it) }
        Budget.parse("frame.allocatedBytes = 0").assertHolds(world, 60, 60, world::process)
    }

    private fun build() = QuiverWorld.builder().service(TileIndex(8, 8)).with(Burning()).build()

    private fun light(fuel: Int, x: Int) {
        val torch = Prefab.EMPTY.withRow(Torches::class.java) { torches, row -> torches.fuel[row] = fuel }
        world.service(TileIndex::class.java).spawn(torch, Kinds.OBJECT, x, 0)
    }
}
