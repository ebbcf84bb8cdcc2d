package dev.opdef.tosa.internal.rewrite;

import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.internal.shape.LayoutShapes;
import dev.opdef.tosa.internal.shape.Sizes;
import java.util.List;
import java.util.Optional;

/** Questions about the order into which a transpose puts dimensions. */
public final class Permutations {
  private Permutations() {}

  /** Returns whether some dimensions keep their order. */
  public static boolean isAscending(List<Integer> dimensions) {
    return dimensions.equals(dimensions.stream().sorted().toList());
  }

  /** Returns the sizes of a reshape that does the same, if the elements keep their order. */
  public static Optional<long[]> asReshape(Shape input, List<Integer> perms) {
    if (!LayoutShapes.isSettledByCount(input)
        || !isAscending(perms.stream().filter(d -> input.dim(d) != 1).toList())) {
      return Optional.empty();
    }
    return Optional.of(
        perms.stream()
            .mapToLong(input::dim)
            .map(size -> Sizes.known(size) ? size : LayoutShapes.OPEN)
            .toArray());
  }
}
