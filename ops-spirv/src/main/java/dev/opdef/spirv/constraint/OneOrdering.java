package dev.opdef.spirv.constraint;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.spirv.rule.HasOneOrdering;

/** Accepts memory semantics that ask for one order at most. */
@Constraint(
    value = "with at most one of Acquire, Release, AcquireRelease and SequentiallyConsistent",
    refines = true,
    brief =
        "with at most one of `Acquire`, `Release`, `AcquireRelease` and `SequentiallyConsistent`")
@ImplementedBy(HasOneOrdering.class)
public @interface OneOrdering {}
