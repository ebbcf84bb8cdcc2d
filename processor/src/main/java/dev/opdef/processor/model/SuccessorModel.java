package dev.opdef.processor.model;

import com.palantir.javapoet.TypeName;

/** An op's successor or, if variadic, all its successors from {@code index} on. */
public record SuccessorModel(
    String name, int index, Accessor accessor, boolean variadic, boolean encoded)
    implements MemberModel {
  @Override
  public String sort() {
    return "successor";
  }

  @Override
  public boolean mayBeAbsent() {
    return variadic;
  }

  @Override
  public TypeName runtimeType() {
    return Ir.SUCCESSOR_MEMBER;
  }
}
