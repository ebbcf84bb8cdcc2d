package dev.opdef.ir.type;

import dev.opdef.ir.attribute.AffineExpression;
import dev.opdef.ir.attribute.AffineMapAttribute;
import dev.opdef.ir.attribute.StridedLayoutAttribute;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Reads an affine map such as {@code (d0, d1)[s0] -> (d0 * 8 + d1 + s0)} as strides. */
final class AffineStrides {
  private final Long[] strides;
  private final long[] symbols;
  private long offset;

  private AffineStrides(int rank, long[] symbols) {
    this.symbols = symbols;
    strides = new Long[rank];
    Arrays.fill(strides, 0L);
  }

  /** Returns the strides, unless the map is no sum of multiples. */
  static Optional<StridedLayoutAttribute> of(AffineMapAttribute map, long[] symbols) {
    AffineStrides sum = new AffineStrides(map.dimensionCount(), symbols);
    return map.results().size() == 1 && sum.add(map.results().get(0), 1)
        ? Optional.of(new StridedLayoutAttribute(List.of(sum.strides), sum.offset))
        : Optional.empty();
  }

  private boolean add(AffineExpression term, long factor) {
    if (term instanceof AffineExpression.Binary binary) {
      return switch (binary.operator()) {
        case ADD -> add(binary.left(), factor) && add(binary.right(), factor);
        // The factor of a dimension always stands on the right.
        case MUL -> add(binary.left(), Extents.multiply(factor, valueOf(binary.right())));
        case MOD, FLOOR_DIV, CEIL_DIV -> false;
      };
    }
    if (term instanceof AffineExpression.Dimension dimension) {
      strides[dimension.position()] = Extents.add(strides[dimension.position()], factor);
    } else {
      offset = Extents.add(offset, Extents.multiply(factor, valueOf(term)));
    }
    return true;
  }

  private long valueOf(AffineExpression symbolic) {
    if (symbolic instanceof AffineExpression.Symbol symbol && symbol.position() < symbols.length) {
      return symbols[symbol.position()];
    } else if (symbolic instanceof AffineExpression.Binary binary) {
      return switch (binary.operator()) {
        case ADD -> Extents.add(valueOf(binary.left()), valueOf(binary.right()));
        case MUL -> Extents.multiply(valueOf(binary.left()), valueOf(binary.right()));
        case MOD, FLOOR_DIV, CEIL_DIV -> Shape.DYNAMIC;
      };
    }
    return symbolic instanceof AffineExpression.Constant constant
        ? constant.value()
        : Shape.DYNAMIC;
  }
}
