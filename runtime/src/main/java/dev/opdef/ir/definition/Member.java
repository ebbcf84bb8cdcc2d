package dev.opdef.ir.definition;

/** A named part of an op's declaration. */
public sealed interface Member permits TypedMember, RegionMember, SuccessorMember {
  /** Returns the name, as formats and diagnostics spell it. */
  String name();

  /** Returns the position among the op's members of the same sort. */
  int index();
}
