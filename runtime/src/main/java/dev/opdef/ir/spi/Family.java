package dev.opdef.ir.spi;

import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.OpRef;
import java.util.List;
import java.util.Optional;

/**
 * What a family says today, for heirs in other jars that were compiled earlier. It is generated as
 * an enum of one constant, which can be reached even in a package that its module does not export.
 *
 * @hidden
 */
public interface Family {
  /** Returns a line for each of the family's own annotations, members and marked methods. */
  List<String> facts();

  /** Returns the family's own attributes that may be absent. */
  default List<OptionalAttribute> optionalAttributes() {
    return List.of();
  }

  /**
   * An attribute that an heir can take on without being compiled again.
   *
   * @param accessor the name of its method
   * @param encoded whether it has a place in a SPIR-V instruction
   * @param symbolKinds if it refers to symbols, the ops that it may name; any if the list is empty
   * @hidden
   */
  record OptionalAttribute(
      String accessor,
      AttributeMember<?> member,
      boolean encoded,
      Optional<List<OpRef>> symbolKinds) {}
}
