package dev.opdef.ir.definition;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import java.util.List;
import java.util.Objects;

/**
 * Declared successors.
 *
 * @param index the position among the op's successor members
 * @param name the name
 * @param variadic whether it stands for all successors from its position on
 */
public record SuccessorMember(int index, String name, boolean variadic) implements Member {
  /**
   * Declares one successor.
   *
   * @hidden
   */
  public static SuccessorMember single(int index, String name) {
    return new SuccessorMember(index, name, /* variadic= */ false);
  }

  /**
   * Declares all successors from {@code index} on.
   *
   * @hidden
   */
  public static SuccessorMember variadic(int index, String name) {
    return new SuccessorMember(index, name, /* variadic= */ true);
  }

  /** Returns the member's blocks in {@code op}. */
  public List<Block> blocks(Operation op) {
    return op.successors().subList(index, variadic ? op.successors().size() : index + 1);
  }

  /**
   * Replaces the member's one block in {@code op}.
   *
   * @hidden
   */
  public void set(Operation op, Block block) {
    setAll(op, List.of(Objects.requireNonNull(block, name)));
  }

  /**
   * Replaces each of the member's blocks in {@code op}, whose definition must have this member.
   *
   * @hidden
   */
  public void setAll(Operation op, List<Block> blocks) {
    op.definition().requireOwn(this);
    List<Block> given = List.copyOf(blocks);
    int count = blocks(op).size();
    if (given.size() != count) {
      throw new IllegalArgumentException(
          "'"
              + name
              + "' has "
              + count
              + " blocks and cannot get "
              + given.size()
              + "; build a new op");
    }
    for (int i = 0; i < count; i++) {
      op.setSuccessor(index + i, given.get(i));
    }
  }
}
