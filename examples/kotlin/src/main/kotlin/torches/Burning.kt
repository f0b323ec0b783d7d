package torches

import com.artemis.annotations.All
import quiver.index.TileIndex
import quiver.state.Saved
import quiver.world.Packed
import quiver.world.PackedSystem
import quiver.world.Table

class Torch : Packed()

class Torches : Table<Torch>() {
    lateinit var fuel: IntArray
}

@All(Torch::class)
class Burning : PackedSystem() {
    private lateinit var torches: Torches
    private lateinit var tiles: TileIndex

    @Saved
    val ashes = mutableListOf<Int>()

    override fun process(from: Int, to: Int) {
        for (row in from until to) {
            if (--torches.fuel[row] > 0) continue
            ashes += tiles.tile(entity(row))
            world.delete(entity(row))
        }
    }
}
