package dev.opdef.ir.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.definition.ValueMember;
import java.util.List;

/** Something that an op does to memory: {@code op.definition().rules(MemoryEffect.class)}. */
public sealed interface MemoryEffect permits ReadsRule, WritesRule, AllocatesRule, FreesRule {
  /** Returns the members that stand for the memory: none if it is unknown. */
  List<ValueMember> value();

  /** Returns the values that stand for the memory in {@code op}. */
  default List<Value<?>> affected(Operation op) {
    return value().stream().flatMap(member -> member.values(op).stream()).toList();
  }
}
