package quiver.harness.fork;

import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * A request to list a jar's benchmarks, which is answered with an array of {@link Declared}.
 *
 * @param params values that replace the declared ones, by the param's name
 */
public record Census(Map<String, List<String>> params) implements Serializable {}
