package dev.opdef.spirv.constraint;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;

/**
 * The op is the form that an instruction takes on a cooperative vector, where another op has its
 * opcode. Its members are operands, of which that vector is the first.
 *
 * @hidden
 */
@Trait("in a binary it is the instruction of opcode {value}")
@ImplementedBy(SharesOpcode.Rule.class)
public @interface SharesOpcode {
  /** The opcode. */
  int value();

  /**
   * Holds the opcode.
   *
   * @hidden
   */
  record Rule(int value) {}
}
