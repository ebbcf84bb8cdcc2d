package dev.opdef.ir.attribute;

import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.Heights;
import dev.opdef.ir.text.Text;
import java.util.List;

/**
 * The points that meet some constraints: {@code affine_set<(d0)[s0] : (d0 - s0 >= 0)>}.
 *
 * @param dimensionCount the number of dimensions
 * @param symbolCount the number of symbols
 * @param constraints what each point meets
 */
public record AffineSetAttribute(int dimensionCount, int symbolCount, List<Constraint> constraints)
    implements Attribute {
  /**
   * A formula compared with zero.
   *
   * @param expression the formula
   * @param isEquality whether it must be zero, rather than at least zero
   */
  public record Constraint(AffineExpression expression, boolean isEquality) {}

  /** Checks that the constraints use only the set's dimensions and symbols. */
  public AffineSetAttribute {
    constraints = List.copyOf(constraints);
    for (Constraint constraint : constraints) {
      Heights.check(constraint.expression());
      if (!constraint.expression().isWithin(dimensionCount, symbolCount)) {
        throw new IllegalArgumentException(
            "a constraint uses a dimension or symbol that the set lacks");
      }
    }
  }

  @Override
  public int hashCode() {
    return Hashes.ofValues(dimensionCount, symbolCount, constraints);
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
