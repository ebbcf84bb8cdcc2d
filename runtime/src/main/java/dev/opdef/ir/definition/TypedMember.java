package dev.opdef.ir.definition;

import dev.opdef.ir.Operation;
import dev.opdef.ir.type.Type;
import java.util.List;

/** A member that can have a type: operands, results or an attribute. */
public sealed interface TypedMember extends Member permits ValueMember, AttributeMember {
  /** Returns the types that the member has in {@code op}: none if it is absent. */
  List<Type> types(Operation op);

  /** Returns the first type that the member has in {@code op}, where it must be present. */
  Type type(Operation op);

  /** Returns what the member must satisfy. */
  ValueConstraint constraint();
}
