package dev.opdef.tosa.rule;

import dev.opdef.ir.definition.ExplainedPredicate;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.BlockScaledType;
import dev.opdef.tosa.internal.Elements;
import java.util.Optional;

/**
 * Accepts tensors that have elements, a rank in a range, and whole blocks.
 *
 * @hidden
 */
public record ConformantRule(int minRank, int maxRank, boolean single)
    implements ExplainedPredicate<TensorType> {
  @Override
  public boolean test(TensorType type) {
    if (type.hasRank()) {
      if (type.rank() < minRank || type.rank() > maxRank) {
        return false;
      }
      for (int i = 0; i < type.rank(); i++) {
        if (single ? type.dim(i) != 1 : type.dim(i) == 0) {
          return false;
        }
      }
    }
    return whyNot(type).isEmpty();
  }

  /** Explains only what is wrong with the blocks; the constraint's own words cover the rest. */
  @Override
  public Optional<String> whyNot(TensorType type) {
    BlockScaledType blocks = Elements.blocks(type.elementType()).orElse(null);
    if (blocks == null) {
      return Optional.empty();
    }
    if (!blocks.scales().isEmpty()) {
      return Optional.of("block scaled tensor type must not list scale values");
    }
    if (!type.hasRank()) {
      return Optional.empty();
    }
    if (type.rank() == 0) {
      return Optional.of("block scaled tensor type must have rank greater than zero");
    }
    long last = type.dim(type.rank() - 1);
    int size = blocks.blockShape().elements();
    return last == Shape.DYNAMIC || last % size == 0
        ? Optional.empty()
        : Optional.of(
            "last dimension of block scaled tensor type ("
                + last
                + ") must be divisible by block size ("
                + size
                + ")");
  }
}
