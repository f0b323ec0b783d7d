package quiver.inspect;

/**
 * One field of an entity or a world, as text. Control characters are escaped, so all three parts are safe to print.
 *
 * @param group the component, table or service that has the field, or {@code flags} or {@code actions}
 * @param name the field's name, which is empty for a component that has no fields
 * @param value its value, which ends in {@code ...} if it was too long
 */
public record Detail(String group, String name, String value) {
    /** The group and the name, as in {@code Health.points}. */
    public String field() {
        return group.isEmpty() || name.isEmpty() ? group + name : group + "." + name;
    }

    @Override
    public String toString() {
        return field() + " = " + value;
    }
}
