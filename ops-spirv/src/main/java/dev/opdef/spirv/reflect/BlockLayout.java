package dev.opdef.spirv.reflect;

import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * Where the members of a struct are in memory.
 *
 * @param name the struct's name
 * @param members the members, as they are declared
 */
public record BlockLayout(String name, List<Member> members) {
  /**
   * One member.
   *
   * @param name its name
   * @param elementType its type, without the arrays around it
   * @param offset where it starts in its struct
   * @param size how much it takes; 0 for an array whose length the client chooses
   * @param dimensions its arrays, the outermost first
   * @param matrixStride the distance between a matrix's columns, or between its rows
   * @param rowMajor whether a matrix is stored by rows
   * @param layout that of the element type, if it is a struct
   */
  public record Member(
      String name,
      Type elementType,
      long offset,
      long size,
      List<Dimension> dimensions,
      OptionalInt matrixStride,
      boolean rowMajor,
      Optional<BlockLayout> layout) {

    /** Copies the dimensions. */
    public Member {
      dimensions = List.copyOf(dimensions);
    }
  }

  /**
   * One array around a member's element type.
   *
   * @param length the number of elements; empty if the bound buffer decides it
   * @param stride the distance between them
   */
  public record Dimension(OptionalLong length, long stride) {}

  /** Copies the members. */
  public BlockLayout {
    members = List.copyOf(members);
  }

  /** Returns where the first member starts, and so where a range of push constants does. */
  public long start() {
    return members.stream().mapToLong(Member::offset).min().orElse(0);
  }

  /** Returns where the last member ends. No padding follows. */
  public long size() {
    return members.stream().mapToLong(member -> member.offset() + member.size()).max().orElse(0);
  }
}
