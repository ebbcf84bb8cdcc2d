package dev.opdef.processor.model;

import com.palantir.javapoet.ClassName;

/** One way to learn a member's type without being told. */
public sealed interface TypeStep {
  /** Returns the member whose type is learned. */
  ValueModel target();

  /** Returns whether it tells how many values the member has, and the type of each. */
  default boolean givesList() {
    return this instanceof Ranged || this instanceof OneByOne;
  }

  /** Its constraint accepts just one type. */
  record Exact(ValueModel target) implements TypeStep {}

  /** It is an operand, and has the type that its value is defined with. */
  record AsDefined(ValueModel target) implements TypeStep {}

  /** It has the type of {@code source}. */
  record Same(ValueModel target, MemberModel source) implements TypeStep {}

  /** It has the type that {@code rule} makes of the type of {@code source}. */
  record Derived(ValueModel target, MemberModel source, ClassName rule) implements TypeStep {}

  /**
   * It is variadic, and has all the types that {@code rule} makes of the type of {@code source}.
   */
  record Ranged(ValueModel target, MemberModel source, ClassName rule) implements TypeStep {}

  /**
   * It is variadic, and has what {@code rule} makes of each type of the variadic {@code source}.
   */
  record OneByOne(ValueModel target, ValueModel source, ClassName rule) implements TypeStep {}
}
