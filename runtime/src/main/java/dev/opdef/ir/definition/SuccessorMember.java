package dev.opdef.ir.definition;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import java.util.List;

/**
 * Declared successors.
 *
 * @param index the position among the op's successor members
 * @param name the name
 * @param variadic whether it stands for all successors from its position on
 */
public record SuccessorMember(int index, String name, boolean variadic) implements Member {
  /** Returns the member's blocks in {@code op}. */
  public List<Block> blocks(Operation op) {
    return op.successors().subList(index, variadic ? op.successors().size() : index + 1);
  }
}
