package dev.opdef.spirv;

import dev.opdef.dsl.trait.Trait;

/**
 * For an extended set that validators do not check, so that real binaries break its rules. A reader
 * that takes warnings keeps such an instruction as an {@link ExtInstOp}, and does not refuse the
 * module.
 */
@Trait(
    value = "a binary's instruction that breaks the op's rules can be kept as a spirv.ExtInst",
    hidden = true)
public @interface KeptIfInvalid {
  /**
   * As {@link KeptIfInvalid}, but every reader keeps the instruction, even one with the wrong
   * number of operands. So declaring a set takes away no binary that opened without it.
   */
  @KeptIfInvalid
  @Trait(value = "no reader refuses a binary for it", hidden = true)
  @interface Always {}
}
