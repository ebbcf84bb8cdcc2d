package dev.opdef.spirv.internal.binary.read;

import dev.opdef.spirv.internal.binary.TypeInput;
import dev.opdef.spirv.type.Extent;
import dev.opdef.spirv.type.TypeDecorations;
import java.util.List;

/** The words that follow the result id of a type's declaration, as its decoder sees them. */
final class TypeOperands extends Operands implements TypeInput {
  private final ModuleReader module;
  private final Instruction in;
  private final int id;

  TypeOperands(ModuleReader module, Instruction in, int id) {
    super(module, in, null);
    this.module = module;
    this.in = in;
    this.id = id;
  }

  @Override
  public int wordsLeft() {
    return in.remaining();
  }

  @Override
  public Extent arrayLength() {
    return module.types.arrays.length(constant());
  }

  @Override
  public List<TypeDecorations> decorations(int memberCount) {
    return module.decorations.ofType(id, memberCount);
  }

  @Override
  public List<String> memberNames(int index) {
    return module.index.annotations.names(id, index);
  }
}
