package dev.opdef.spirv.internal.binary.read;

import dev.opdef.spirv.enums.CoreOpcode;
import java.util.ArrayList;
import java.util.List;

/** The blocks of one function and the edges between them, found before any op is made. */
final class FlowGraph {
  final List<Node> nodes = new ArrayList<>();
  private final ModuleReader module;

  /** Scans from the first instruction after a function's parameters. */
  FlowGraph(ModuleReader module, Instruction first) {
    this.module = module;
    Node node = null;
    for (Instruction in = first; !in.is(CoreOpcode.FUNCTION_END); in = in.next()) {
      if (in.is(CoreOpcode.LABEL)) {
        node = new Node(this, nodes.size(), in);
        nodes.add(node);
        in.defineLocal(in.id(), node);
        in.finish();
      } else if (!InstructionDecoder.isDebugLine(in)) {
        if (node == null) {
          throw in.error("stands before the function's first block");
        }
        node.end = in.end;
        // Optimizers leave debug scopes even after a block's terminator.
        if (!InstructionDecoder.isExtended(in)) {
          note(node, in);
        }
      }
    }
    nodes.forEach(this::connect);
    if (!nodes.isEmpty() && !nodes.get(0).phis.isEmpty()) {
      throw nodes.get(0).phis.get(0).in.error("stands in the function's first block");
    }
  }

  private static void note(Node node, Instruction in) {
    if (node.header != null && node.header != node.terminator) {
      throw node.header.error("must stand just before its block's branch");
    }
    if (in.is(CoreOpcode.PHI)) {
      node.phis.add(new Phi(in));
    } else if (in.is(CoreOpcode.SELECTION_MERGE) || in.is(CoreOpcode.LOOP_MERGE)) {
      if (node.header != null) {
        throw in.error("follows another merge instruction");
      }
      node.header = in;
    }
    node.terminator = in;
  }

  private void connect(Node node) {
    if (node.terminator == node.label) {
      throw node.label.error("starts a block that has no terminator");
    }
    readSuccessors(node.terminator.from(0), node.successors);
    Instruction header = node.header;
    if (header != null) {
      if (node.successors.isEmpty()) {
        throw header.error("must stand just before a branch");
      }
      node.merge = namedBy(node, header);
      node.continuing = header.is(CoreOpcode.LOOP_MERGE) ? namedBy(node, header) : null;
    }
    node.edges().forEach(next -> next.arrivals++);
    for (Node next : node.successors) {
      if (next.entrance == null && node.index < next.index) {
        next.entrance = node;
      }
      next.arrivalsFromEntrance += next.entrance == node ? 1 : 0;
    }
  }

  private Node namedBy(Node node, Instruction header) {
    Node named = readLabel(header);
    named.roles++;
    named.firstNamedBy = Math.min(named.firstNamedBy, node.index);
    return named;
  }

  private void readSuccessors(Instruction in, List<Node> successors) {
    if (in.is(CoreOpcode.BRANCH)) {
      successors.add(readLabel(in));
      in.finish();
    } else if (in.is(CoreOpcode.BRANCH_CONDITIONAL)) {
      in.id();
      successors.add(readLabel(in));
      successors.add(readLabel(in));
    } else if (in.is(CoreOpcode.SWITCH)) {
      int width = module.index.wideIntegers.get(in.id()) ? Long.SIZE : Integer.SIZE;
      successors.add(readLabel(in));
      while (in.hasMore()) {
        in.bits(width);
        successors.add(readLabel(in));
      }
    }
  }

  private Node readLabel(Instruction in) {
    int id = in.id();
    if (module.binary.meanings[id] instanceof Node node && node.graph == this) {
      return node;
    }
    throw in.error("id " + id + " is not a block of this function");
  }
}
