package com.example.audio;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.TypedMember;
import java.util.List;
import java.util.function.Predicate;

/** Some clips have one sample rate. */
@Trait("all of {{value}} have the same sample rate")
@ImplementedBy(SameRate.Rule.class)
public @interface SameRate {
  /** The members, which are clips. */
  String[] value();

  /** Checks the trait. */
  record Rule(List<TypedMember> value) implements Predicate<Operation> {
    @Override
    public boolean test(Operation op) {
      return value.stream()
              .flatMap(member -> member.types(op).stream())
              .map(type -> ((ClipType) type).rate())
              .distinct()
              .count()
          <= 1;
    }
  }
}
