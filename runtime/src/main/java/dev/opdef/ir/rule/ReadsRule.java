package dev.opdef.ir.rule;

import dev.opdef.ir.definition.ValueMember;
import java.util.List;

/** States that an op reads memory. */
public record ReadsRule(List<ValueMember> value) implements MemoryEffect {}
