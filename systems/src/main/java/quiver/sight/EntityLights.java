package quiver.sight;

import static quiver.sight.LightSources.COLOUR;
import static quiver.sight.LightSources.FALLOFF;
import static quiver.sight.LightSources.FLICKER;
import static quiver.sight.LightSources.NONE;
import static quiver.sight.LightSources.RADIUS;

import org.jspecify.annotations.Nullable;
import quiver.index.PlacementListener;
import quiver.index.TileIndex;
import quiver.internal.storage.IdArrays;
import quiver.internal.storage.RecordColumn;
import quiver.internal.storage.RecordTable;
import quiver.internal.storage.StoredColumns;
import quiver.parallel.ChangeGuard;
import quiver.relations.LinkListener;
import quiver.relations.Relation;
import quiver.tiles.Tile;
import quiver.world.QuiverWorld;

/** The table of the entities that give light. It keeps the source of each where the entity, or its carrier, is. */
final class EntityLights implements PlacementListener, LinkListener {
    /** For the columns that a prefab leaves out. */
    private static final Light USUAL = new Light(Light.WHITE, 5);

    final RecordTable table = new RecordTable("Lights", Glowing.class, Lights.class, new IdArrays(), this::has);
    final StoredColumns stored = new StoredColumns();

    private final LightMap map;
    private final TileIndex tiles;
    private final ChangeGuard guard;
    private @Nullable Relation carrying;
    private long carriers;
    private int[] sourceByEntity = {};

    EntityLights(LightMap map, TileIndex tiles, ChangeGuard guard) {
        this.map = map;
        this.tiles = tiles;
        this.guard = guard;
        table.arrays.add(new int[] {NONE}, grown -> sourceByEntity = grown);
        addColumn("radius", RADIUS, Light.MAX_RADIUS);
        addColumn("colour", COLOUR, Light.WHITE);
        addColumn("falloff", FALLOFF, Light.MAX_FALLOFF);
        addColumn("flicker", FLICKER, Light.MAX_FLICKER);
        table.reserveWith("radius", map::reserve);
        tiles.addListener(this);
    }

    boolean has(int entity) {
        return entity >= 0 && entity < sourceByEntity.length && sourceByEntity[entity] != NONE;
    }

    int get(int entity, int field) {
        return map.sources.get(sourceByEntity[entity], field);
    }

    void set(int entity, int colour, int radius, int falloff, int flicker) {
        guard.checkMayChange("change a light");
        if (!has(entity)) {
            sourceByEntity[entity] = map.add(colour, radius, falloff, flicker);
            follow(entity);
            table.updateMarker(entity);
        } else if (colour != get(entity, COLOUR)
                || radius != get(entity, RADIUS)
                || falloff != get(entity, FALLOFF)
                || flicker != get(entity, FLICKER)) {
            map.change(sourceByEntity[entity], colour, radius, falloff, flicker);
        }
    }

    void remove(int entity) {
        if (has(entity)) {
            guard.checkMayChange("put a light out");
            map.remove(sourceByEntity[entity]);
            table.clear(entity);
        }
    }

    void carryBy(Relation relation, long kinds) {
        carriers = kinds;
        carrying = relation;
        relation.addListener(this);
    }

    /** Finds every light's place anew, after changes that nobody is told of. */
    void followAll() {
        for (int entity = 0; entity < sourceByEntity.length; entity++) {
            follow(entity);
        }
    }

    @Override
    public void placed(int entity, int x, int y) {
        lifted(entity);
    }

    @Override
    public void lifted(int entity) {
        follow(entity);
        for (int i = 0; carrying != null && i < carrying.sourceCount(entity); i++) {
            follow(carrying.source(entity, i));
        }
    }

    @Override
    public void linked(int source, int target) {
        follow(source);
    }

    @Override
    public void unlinked(int source, int target) {
        follow(source);
    }

    private void follow(int entity) {
        if (has(entity)) {
            int body = tiles.isOnMap(entity) ? entity : carrierOf(entity);
            if (body == QuiverWorld.NO_ENTITY) {
                map.move(sourceByEntity[entity], Tile.NONE, 1);
            } else {
                map.move(sourceByEntity[entity], tiles.centre(body), tiles.size(body));
            }
        }
    }

    private int carrierOf(int entity) {
        int target = carrying == null ? QuiverWorld.NO_ENTITY : carrying.target(entity);
        return tiles.isOnMap(target) && (tiles.kind(target) & carriers) != 0 ? target : QuiverWorld.NO_ENTITY;
    }

    private void addColumn(String name, int field, int max) {
        RecordColumn.Setter setter = (entity, value) -> setField(entity, field, (int) value);
        RecordColumn column = new RecordColumn(name, int.class, entity -> get(entity, field));
        stored.with(
                name, table.addColumn(column.within(0, max).restoredBy(setter).grantedBy(setter)));
    }

    private void setField(int entity, int field, int value) {
        boolean had = has(entity);
        set(
                entity,
                field == COLOUR ? value : had ? get(entity, COLOUR) : USUAL.colour(),
                field == RADIUS ? value : had ? get(entity, RADIUS) : USUAL.radius(),
                field == FALLOFF ? value : had ? get(entity, FALLOFF) : USUAL.falloff(),
                field == FLICKER ? value : had ? get(entity, FLICKER) : USUAL.flicker());
    }
}
