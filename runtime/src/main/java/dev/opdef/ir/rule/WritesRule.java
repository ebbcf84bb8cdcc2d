package dev.opdef.ir.rule;

import dev.opdef.ir.definition.ValueMember;
import java.util.List;

/** States that an op writes memory. */
public record WritesRule(List<ValueMember> value) implements MemoryEffect {}
