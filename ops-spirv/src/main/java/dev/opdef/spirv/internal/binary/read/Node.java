package dev.opdef.spirv.internal.binary.read;

import dev.opdef.ir.Block;
import dev.opdef.ir.Value;
import dev.opdef.spirv.enums.CoreOpcode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One block of a function in a binary: its edges, its part in a construct, and its place in the IR.
 */
final class Node {
  final FlowGraph graph;
  final int index;

  /** Its {@code OpLabel}. */
  final Instruction label;

  final List<Phi> phis = new ArrayList<>(0);
  final List<Node> successors = new ArrayList<>(2);
  Instruction terminator;

  /** The offset just after its last instruction. */
  int end;

  /** Its {@code OpSelectionMerge} or {@code OpLoopMerge}, and the blocks that this names. */
  @Nullable Instruction header;

  @Nullable Node merge;
  @Nullable Node continuing;

  /** The edges that arrive, counting each time that a header names this block. */
  int arrivals;

  /** How often a header names this block, and the index of the first that does. */
  int roles;

  int firstNamedBy = Integer.MAX_VALUE;

  /** The first earlier block that branches here, and how many of the arrivals are its. */
  @Nullable Node entrance;

  int arrivalsFromEntrance;

  /** The construct that this block heads, if a region can hold it. */
  @Nullable Construct construct;

  /** The innermost construct whose region holds this block; null for the function's. */
  @Nullable Construct owner;

  /** The construct whose merge block this is. */
  @Nullable Construct closes;

  /** The block whose branch leaves this one, once the constructs that follow on are single ops. */
  Node tail = this;

  /** How deep the regions of those constructs nest. */
  int height;

  /** The header from which the last search reached this block, and by how many edges. */
  @Nullable Node visitedBy;

  int visits;

  /** How many headers have searched this block. */
  int searches;

  /** The last block whose branch to this one was read, and the values that it hands on. */
  @Nullable Node argumentsFrom;

  List<Value<?>> arguments = List.of();

  /** Where branches to this block go. */
  final Block target = new Block();

  /** The name by which flat headers refer to it; empty if none does. */
  String name = "";

  /** Where its instructions go. */
  Block body = target;

  Node(FlowGraph graph, int index, Instruction label) {
    this.graph = graph;
    this.index = index;
    this.label = label;
    terminator = label;
  }

  boolean isLoopHeader() {
    return continuing != null;
  }

  /** Returns the successors, and the blocks that this one names as a header. */
  List<Node> edges() {
    if (merge == null) {
      return successors;
    }
    List<Node> all = new ArrayList<>(successors);
    all.add(merge);
    if (continuing != null) {
      all.add(continuing);
    }
    return all;
  }

  /** Returns whether an instruction is one of those that the block's structure stands for. */
  boolean isFraming(Instruction in) {
    return in.is(CoreOpcode.PHI)
        || in.offset == terminator.offset
        || (header != null && in.offset == header.offset);
  }
}
