package dev.opdef.tosa.rule;

import dev.opdef.ir.definition.TypedMember;
import dev.opdef.tosa.dsl.Role;
import java.util.List;

/** The members whose element type stands in one column of the supported types. */
public record ColumnRule(Role role, List<TypedMember> of, int position) {}
