package dev.opdef.spirv.rule;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.MemorySemantics;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Accepts memory semantics with at most one of the flags that name an order.
 *
 * @hidden
 */
public record HasOneOrdering() implements Predicate<Attribute> {
  private static final Set<MemorySemantics> ORDERINGS =
      Set.of(
          MemorySemantics.ACQUIRE,
          MemorySemantics.RELEASE,
          MemorySemantics.ACQUIRE_RELEASE,
          MemorySemantics.SEQUENTIALLY_CONSISTENT);

  @Override
  public boolean test(Attribute attribute) {
    EnumKind<Set<MemorySemantics>> kind = SpirvAttributes.memorySemanticsKind();
    return kind.unwrap(attribute).stream().filter(ORDERINGS::contains).count() <= 1;
  }
}
