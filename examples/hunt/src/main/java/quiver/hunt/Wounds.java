package quiver.hunt;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import quiver.events.EventChannel;
import quiver.index.TileIndex;
import quiver.projectiles.Landing;
import quiver.world.QuiverSystem;

/** Arrows and blows hurt those that they strike. A hunter with no health left dies, and the hero starts again. */
@SuppressWarnings("NullAway.Init")
final class Wounds extends QuiverSystem {
    /** The hero's arrows kill outright, which is what makes them worth fetching. */
    private static final int HEROS_ARROW_DAMAGE = 2;

    /** Victim, attacker and damage in turn. They wait here so that nobody dies while others are taking their turns. */
    private final IntArrayList blows;

    private Hunters hunters;
    private Hero hero;
    private HeroTurns heroTurns;
    private TileIndex tiles;
    private EventChannel<Landing> landings;
    private EventChannel<Death> deaths;
    private EventChannel<Report> reports;

    Wounds(int mostInFlight) {
        blows = new IntArrayList(3 * (mostInFlight + Adventurer.FULL_QUIVER));
    }

    @Override
    protected void initialize() {
        // A channel makes its event on first use, and that should not be in a frame.
        deaths.obtain();
        reports.obtain();
        landings.subscribe(landing -> {
            if (landing.cause == Landing.Cause.ENTITY) {
                add(landing.struck, landing.shooter, landing.shooter == hero.entity() ? HEROS_ARROW_DAMAGE : 1);
            }
        });
    }

    void strike(int victim, int attacker) {
        add(victim, attacker, 1);
    }

    @Override
    protected void processSystem() {
        for (int i = 0; i < blows.size(); i += 3) {
            int victim = blows.getInt(i);
            if (hunters.has(victim)) {
                hurtHunter(victim, blows.getInt(i + 1), blows.getInt(i + 2));
            } else if (victim == hero.entity() && heroTurns.isPlaying()) {
                hurtHero(blows.getInt(i + 1));
            }
        }
        blows.clear();
    }

    private void add(int victim, int attacker, int damage) {
        blows.add(victim);
        blows.add(attacker);
        blows.add(damage);
    }

    private void hurtHunter(int hunter, int attacker, int damage) {
        int row = hunters.row(hunter);
        hunters.health[row] -= damage;
        // Rounded, or the least bit of healing would be worth a whole arrow.
        if (Math.round(hunters.health[row]) > 0) {
            Report.publish(reports, Deed.HURT, hunter, attacker, tiles.tile(hunter));
        } else {
            kill(hunter, attacker);
        }
    }

    void kill(int hunter, int attacker) {
        if (hero.isHere() && attacker == hero.entity()) {
            hero.adventurer().kills++;
        }
        Death death = deaths.obtain();
        death.hunter = hunter;
        death.killer = attacker;
        deaths.publish(death);
        // Its tile, sight, turns and pending actions all go with it.
        world.delete(hunter);
    }

    private void hurtHero(int attacker) {
        Report.publish(reports, Deed.HURT, hero.entity(), attacker, hero.tile());
        heroTurns.endJourney();
        if (--hero.adventurer().health == 0) {
            hero.report(Deed.FELL, hero.tile());
            hero.startAgain();
        }
    }
}
