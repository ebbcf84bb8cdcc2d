package dev.opdef.ir.rule;

import dev.opdef.ir.definition.ValueMember;
import java.util.List;

/** States that an op frees memory. */
public record FreesRule(List<ValueMember> value) implements MemoryEffect {}
