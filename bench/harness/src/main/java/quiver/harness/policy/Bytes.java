package quiver.harness.policy;

import quiver.harness.text.Text;

/** Growth in allocation: a percentage of the base's, or bytes per operation. */
public record Bytes(double amount, boolean percent) {
    double share() {
        return percent ? amount : 0;
    }

    double count() {
        return percent ? 0 : amount;
    }

    @Override
    public String toString() {
        return Text.number(amount) + (percent ? "%" : " B/op");
    }
}
