package dev.opdef.spirv.internal.binary.read;

/**
 * An {@code OpPhi}, which becomes a block's argument and an operand of each branch to the block.
 */
final class Phi {
  final Instruction in;
  final int id;
  private final int pairs;
  private int lastFound;

  Phi(Instruction in) {
    this.in = in;
    id = in.from(1).id();
    if (in.remaining() % 2 != 0) {
      throw in.error("has a value without a block");
    }
    pairs = in.remaining() / 2 - 1;
  }

  /** Returns the id of the value that arrives from a block. */
  int valueFrom(Node predecessor) {
    int label = predecessor.label.from(0).id();
    // The pairs mostly stand in the order of the blocks, so the search goes on where it stopped.
    for (int i = 0; i < pairs; i++) {
      int pair = (lastFound + i) % pairs;
      Instruction at = in.from(2 + 2 * pair);
      int value = at.id();
      if (at.id() == label) {
        lastFound = pair;
        return value;
      }
    }
    throw in.error("has no value for the block " + label + ", which branches here");
  }
}
