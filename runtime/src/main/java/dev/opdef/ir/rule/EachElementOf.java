package dev.opdef.ir.rule;

import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/**
 * Gives the element type of a static shaped type once for each element, and none for another type.
 */
public record EachElementOf() implements Function<Type, List<Type>> {
  @Override
  public List<Type> apply(Type type) {
    if (!(type instanceof ShapedType shaped) || !shaped.shape().isStatic()) {
      return List.of();
    }
    // No op has more values than an int counts.
    return Collections.nCopies(
        (int) Math.min(shaped.shape().elementCount(), Integer.MAX_VALUE), shaped.elementType());
  }
}
