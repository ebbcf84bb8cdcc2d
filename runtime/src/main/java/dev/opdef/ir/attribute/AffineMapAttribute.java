package dev.opdef.ir.attribute;

import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.Heights;
import dev.opdef.ir.text.Text;
import java.util.List;

/**
 * A map between index spaces: {@code affine_map<(d0, d1)[s0] -> (d0 + s0, d1 * 2)>}.
 *
 * @param dimensionCount the number of dimensions
 * @param symbolCount the number of symbols
 * @param results a formula for each result
 */
public record AffineMapAttribute(
    int dimensionCount, int symbolCount, List<AffineExpression> results) implements Attribute {
  /** Checks that the results use only the map's dimensions and symbols. */
  public AffineMapAttribute {
    results = List.copyOf(results);
    for (AffineExpression result : results) {
      Heights.check(result);
      if (!result.isWithin(dimensionCount, symbolCount)) {
        throw new IllegalArgumentException(
            "a result uses a dimension or symbol that the map lacks");
      }
    }
  }

  /** Returns whether the results are the dimensions, in order. */
  public boolean isIdentity() {
    for (int i = 0; i < results.size(); i++) {
      if (!(results.get(i) instanceof AffineExpression.Dimension dimension
          && dimension.position() == i)) {
        return false;
      }
    }
    return results.size() == dimensionCount;
  }

  @Override
  public int hashCode() {
    return Hashes.ofValues(dimensionCount, symbolCount, results);
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
