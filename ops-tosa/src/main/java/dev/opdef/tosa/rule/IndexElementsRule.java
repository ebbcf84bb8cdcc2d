package dev.opdef.tosa.rule;

import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.type.IndexType;
import java.util.function.Predicate;

/**
 * Accepts dense elements of type {@code index}.
 *
 * @hidden
 */
public record IndexElementsRule() implements Predicate<DenseElementsAttribute> {
  @Override
  public boolean test(DenseElementsAttribute data) {
    return data.type().elementType() == IndexType.INDEX;
  }
}
