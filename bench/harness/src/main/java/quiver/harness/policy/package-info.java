/**
 * Margins by benchmark, and changes that a project has accepted, from {@code gate-policy.toml}.
 *
 * <p>An acceptance counts only while the base does not have it. It stays spent if its reason, its benchmark or its
 * amounts are edited, but an entry that changes two of those at once counts as new. Against an older base all the
 * entries since then count, and their amounts add up. The margins that count are the candidate's. The file can be at
 * most 256 KiB.
 */
@NullMarked
package quiver.harness.policy;

import org.jspecify.annotations.NullMarked;
