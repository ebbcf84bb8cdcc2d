package dev.opdef.processor.model;

import com.palantir.javapoet.TypeName;

/** An op's region or, if variadic, all its regions from {@code index} on. */
public record RegionModel(
    String name, int index, Accessor accessor, boolean variadic, int minBlocks, int maxBlocks)
    implements MemberModel {
  @Override
  public String sort() {
    return "region";
  }

  @Override
  public boolean mayBeAbsent() {
    return variadic || minBlocks == 0;
  }

  @Override
  public TypeName runtimeType() {
    return Ir.REGION_MEMBER;
  }
}
