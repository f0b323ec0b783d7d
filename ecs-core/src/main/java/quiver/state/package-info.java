/**
 * Describes a simulation's state once, for hashing, saving, loading and starting afresh; and the file that holds it.
 *
 * <h2>What each part stores</h2>
 *
 * <p>The manual gives the layout of a save file. Under {@code state/parts}, Quiver's own services and systems store
 * these values.
 *
 * <ul>
 *   <li>{@code terrain}: {@code width}, {@code height}; each type's {@code names}, {@code walkable},
 *       {@code transparent}, {@code carriesSound}, {@code costs}, its {@code tagCounts} of the {@code tags} (both left
 *       out if only built-in types have tags), the name it is {@code registeredAs}, and whether it is one of the
 *       {@code variants} of a registered type; {@code tiles} in reading order.
 *   <li>{@code tile index}: {@code entities} in the order of their kinds' lists, {@code kinds} as bit numbers,
 *       {@code x} and {@code y} or -1, and how many of its kind are {@code below} each, as the longest chain where
 *       large entities overlap; if any is {@code large}, those {@code entities} and their {@code sizes}.
 *   <li>{@code actions}: {@code worldNanosSeen}, {@code spareNanos}, {@code timeScale}, {@code paused}; the {@code key}
 *       of tickets; {@code spareTickets} in order of issue; {@code timelines}.
 *   <li>{@code actions/timelines/NAME}: {@code now}, {@code goal}, {@code fired}; in firing order {@code tickets},
 *       {@code delays}, {@code periods}, {@code targets}, {@code payloads}, and {@code types} among {@code typeNames};
 *       how many were {@code alreadyDue} when an advance stopped.
 *   <li>{@code turns}: {@code entities}, {@code speeds}, {@code owed}, {@code tickets}; {@code waitingFor},
 *       {@code turnsPerFrame}, {@code millisPerTurn}, {@code millisSeen}, {@code spareTime}; and while they are in use,
 *       the {@code marks} of actors that are frozen or have waited, {@code idleUntil} and {@code idleMillis},
 *       and the {@code crowd} with its {@code entities}, the {@code fastest} of their speeds and its {@code turnsTaken}.
 *   <li>{@code effects/NAME}: {@code entities}, {@code ticksLeft}, {@code ticksToPulse}, {@code doses}, and the
 *       {@code tickets} of their actions, whose type is {@code effect NAME}.
 *   <li>{@code sight}: {@code entities}, {@code radii}; members of {@code namedParties} and {@code parties}; the
 *       {@code queue} of casts and the {@code effort} spent on checking views; the {@code staleViews} of the
 *       {@code stale}. Where there are any: the {@code shapes} of views, as {@code entities}, {@code range},
 *       {@code cone}, {@code facing} and {@code filtered}; {@code opaque} {@code entities} and their {@code opacity}; and
 *       the packed {@code tiles} and {@code amounts} of the game's {@code smoke} and of the layers' {@code sharedSmoke}.
 *   <li>{@code explored}, {@code sight/staleViews}: Sets of tiles: {@code lengths}, and joined {@code blockX},
 *       {@code blockY} and 8x8 {@code tiles}.
 *   <li>{@code explored/outdated}, if the memory differs from the map: packed {@code tiles}, and their remembered
 *       {@code types} as places in a {@code palette}, which is stored as a terrain of one row.
 *   <li>{@code object memory}: For each remembered entity and tile, the packed {@code tiles} and {@code corners},
 *       {@code sizes}, {@code kinds} as bit numbers and {@code appearances}; the {@code living} {@code entities} and the
 *       places of their {@code sightings}; and the tiles that have {@code changed} since the last look.
 *   <li>{@code fog of war}: Its {@code explored} and {@code objects} under {@code @parts}, stored as above.
 *   <li>{@code lights}: {@code ambient}, {@code darkBelow}; {@code entities} with their {@code radius}, {@code colour},
 *       {@code falloff} and {@code flicker}; and under {@code needsLight}, {@code entities} and the radius
 *       {@code beyond} which they need it. The light of terrain types is not stored.
 *   <li>{@code amounts}: the packed {@code tiles} that hold any, in reading order, and their {@code amounts}; if the layer
 *       has added any, the {@code smoke} that it added to each.
 *   <li>{@code containment}, and each other relation under its class's name: {@code sources} by target,
 *       {@code targets} by source, and the handles of {@code targetsElsewhere}. Each has the {@code entities} that have a
 *       list, the lists' {@code counts}, and the lists end to end as {@code linked}.
 *   <li>{@code extra costs}: The {@code costs} of all tiles.
 *   <li>{@code portals}: Packed {@code entrances} and {@code exits}, and {@code costs}.
 *   <li>{@code walkers}: {@code swaps}, {@code roughRoutes}, {@code solidKinds}, {@code routingWork},
 *       {@code millisSeen}; the number of {@code ranks} in the order of stepping, and the {@code turn} among them;
 *       {@code entities}, each with its {@code rule} among the system's maps, {@code stepMillis}, {@code pushable},
 *       {@code status}, {@code goal}, {@code range}, {@code target}, {@code busyUntil}, {@code waited}, {@code lost},
 *       {@code rank}, {@code due} and {@code request}; and each route's {@code routeStart}, {@code routeLength},
 *       {@code afterRoute} and packed steps in {@code steps0} onwards.
 *   <li>{@code quiver.render.text.MessageLog}: The messages' {@code lengths}, their joined {@code characters} and
 *       {@code colours}, and the {@code repeats} and {@code newestLength} of the last.
 *   <li>{@code projectiles}: {@code entities}, {@code type} among {@code types}, {@code tickets}, {@code shooters},
 *       {@code startX}, {@code startY}, {@code steps}; {@code millisSeen}.
 *   <li>{@code levels}: In the snapshot {@code @shared}, beside the shared services: the {@code current} level; those
 *       {@code awake}, least recently used first; {@code discards} by name; {@code watched} handles and their
 *       {@code deaths}; and for each of the {@code levels} its {@code deathsHeard}, and if it is frozen its
 *       {@code hash} and the handles of its {@code residents}.
 *   <li>{@code colliders}: The {@code key} of ids; {@code generations} by slot from 1, {@code free} slots in order of
 *       reuse; live {@code slots}, {@code x}, {@code y}, {@code template} among {@code templates}.
 * </ul>
 *
 * <p>A turn's payload is the speed and the energy owed, and a projectile step's payload is its {@code Line}.
 *
 * <h2>Handles, tickets and collider ids</h2>
 *
 * <p>A game may keep these numbers anywhere, so their layouts are part of the format.
 *
 * <ul>
 *   <li>A handle's plain value is its generation times 2³², plus its id. The game gets that value XOR the {@code key},
 *       which is negative. If the generation's top bit is set, it gets the plain value without that bit.
 *   <li>A ticket's plain value is its generation times 2³², plus 4 times its slot. It is combined with its {@code key}
 *       in the same way, and {@code tickets} and {@code spareTickets} hold the results.
 *   <li>A collider id's plain value is its slot times 2³², plus its generation. If the generation is 2²³ or more, the
 *       game gets that value with its low half XOR the {@code key}. Otherwise it gets the plain value.
 * </ul>
 *
 * <p>Bits 31 and 30 of a key are its kind: 1 for handles, 2 for tickets and 3 for collider ids. The colliders' key is 1
 * until one is chosen.
 *
 * <p>Each key is optional, and format 1 has none. Without it, every number is its plain value. A load then marks the
 * generations of what is alive, as above, so that each keeps its number, and chooses a key for what is made later. If a
 * generation is too high for that, the key is one that keeps the old values: -2⁶³, or 0 for colliders.
 */
@NullMarked
package quiver.state;

import org.jspecify.annotations.NullMarked;
