package quiver.worldgen;

import java.math.BigInteger;
import java.util.List;
import quiver.random.RandomStream;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.worldgen.Stamp.Outcome;

/** Stamps a vault at a given site, or searches for one. */
final class Stamper {
    /** How far from a vault a search looks for ways around it, besides the length of a tunnel. */
    private static final int DETOUR = 16;

    // Work is counted in tiles looked at, which keeps a search that fails linear in its area.
    private static final long WORK_FOR_EVEN_GROUND = 1 << 20;
    private static final long WORK_FOR_ANY_AREA = 1 << 23;
    private static final int WORK_PER_TILE = 32;

    private final Claims level;
    private final RandomStream random;
    TerrainType tunnelType = TerrainType.FLOOR;
    int longestTunnel = 8;
    private long workLeft;

    Stamper(Claims level, RandomStream random) {
        this.level = level;
        this.random = random;
    }

    Stamp stampAt(Vault drawing, int left, int top, Orientation orientation) {
        OrientedVault vault = new OrientedVault(drawing, orientation, level.passableTypes);
        if (vault.isSealed()) {
            return new Stamp(Outcome.SEALED);
        }
        if (!level.terrain.contains(left, top)
                || !level.terrain.contains(left + vault.width - 1, top + vault.height - 1)
                || !fits(vault, left, top, TileFilter.ALL)) {
            return new Stamp(Outcome.NO_ROOM);
        }
        VaultSite site = new VaultSite(level, vault, left, top);
        Outcome outcome = judge(site);
        if (outcome == Outcome.CUTS_LEVEL) {
            outcome = new ConnectionCheck(site, Tile.MAX_SIDE).run();
        }
        return outcome == Outcome.PLACED ? site.stamp(tunnelType) : new Stamp(outcome);
    }

    Stamp stampWithin(Vault drawing, Room area, TileFilter where) {
        List<OrientedVault> vaults = drawing.orientations.stream()
                .map(orientation -> new OrientedVault(drawing, orientation, level.passableTypes))
                .toList();
        if (vaults.get(0).isSealed()) {
            return new Stamp(Outcome.SEALED);
        }
        TileFilter door = level::isDoor;
        TileFilter allowed =
                (x, y) -> where.allows(x, y) && level.isInner(x, y) && !level.isDoor(x, y) && !Sides.any(x, y, door);
        workLeft = WORK_FOR_EVEN_GROUND;
        Stamp stamp = search(vaults, area, allowed, true);
        workLeft = WORK_FOR_ANY_AREA + (long) WORK_PER_TILE * area.width() * area.height();
        return stamp.isPlaced() ? stamp : search(vaults, area, allowed, false);
    }

    /** Visits the sites in a random order, by a stride that shares no factor with their number. */
    private Stamp search(List<OrientedVault> vaults, Room area, TileFilter allowed, boolean onEvenGround) {
        int sites = area.width() * area.height() * vaults.size();
        int stride = random.between(1, sites);
        while (!BigInteger.valueOf(stride).gcd(BigInteger.valueOf(sites)).equals(BigInteger.ONE)) {
            stride++;
        }
        Outcome nearestMiss = Outcome.NO_ROOM;
        for (int i = 0, at = random.nextInt(sites); i < sites && workLeft-- > 0; i++, at = (at + stride) % sites) {
            OrientedVault vault = vaults.get(at % vaults.size());
            int left = area.x() + at / vaults.size() % area.width();
            int top = area.y() + at / vaults.size() / area.width();
            if (area.contains(left + vault.width - 1, top + vault.height - 1)
                    && (!onEvenGround || isEven(vault, left, top))
                    && fits(vault, left, top, allowed)) {
                VaultSite site = new VaultSite(level, vault, left, top);
                Outcome outcome = judge(site);
                if (outcome == Outcome.PLACED) {
                    return site.stamp(tunnelType);
                }
                nearestMiss = nearestMiss == Outcome.CUTS_LEVEL ? nearestMiss : outcome;
            }
        }
        return new Stamp(nearestMiss);
    }

    /** Whether the ground is all open or all solid, so that the vault would take no bite out of a room or a corridor. */
    private boolean isEven(OrientedVault vault, int left, int top) {
        int x = left + Tile.x(vault.tiles[0]);
        int y = top + Tile.y(vault.tiles[0]);
        return fits(vault, left, top, level.terrain.isWalkable(x, y) ? level.terrain::isWalkable : this::isSolid);
    }

    private boolean isSolid(int x, int y) {
        return !level.terrain.isWalkable(x, y) && !level.terrain.isTransparent(x, y);
    }

    private boolean fits(OrientedVault vault, int left, int top, TileFilter allowed) {
        for (int tile : vault.tiles) {
            workLeft--;
            int x = left + Tile.x(tile);
            int y = top + Tile.y(tile);
            if (level.isClaimed(x, y) || !allowed.allows(x, y)) {
                return false;
            }
        }
        return true;
    }

    private Outcome judge(VaultSite site) {
        if (!site.planTunnels(longestTunnel)) {
            return Outcome.UNREACHABLE;
        }
        ConnectionCheck check = new ConnectionCheck(site, DETOUR + longestTunnel);
        workLeft -= check.area();
        return check.run();
    }
}
