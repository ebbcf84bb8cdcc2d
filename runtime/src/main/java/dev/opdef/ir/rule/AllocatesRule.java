package dev.opdef.ir.rule;

import dev.opdef.ir.definition.ValueMember;
import java.util.List;

/** States that an op allocates memory. */
public record AllocatesRule(List<ValueMember> value) implements MemoryEffect {}
