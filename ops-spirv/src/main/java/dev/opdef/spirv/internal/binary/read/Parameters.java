package dev.opdef.spirv.internal.binary.read;

import dev.opdef.ir.Block;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The parameters of a function or a graph, which are the arguments of its first block. */
final class Parameters {
  private final ModuleReader module;
  private final Block entry;
  private final List<DictionaryAttribute> attributes;

  Parameters(ModuleReader module, FunctionType type, Block entry) {
    this.module = module;
    this.entry = entry;
    type.inputs().forEach(entry::addArgument);
    attributes =
        new ArrayList<>(Collections.nCopies(type.inputs().size(), DictionaryAttribute.EMPTY));
  }

  /** Reads the type and the id with which an instruction defines a parameter. */
  void define(Instruction in, int index) {
    Value<?> argument = entry.argument(index);
    Type type = module.types.read(in);
    if (!type.equals(argument.type())) {
      throw in.error("is '" + type + "', but the signature has '" + argument.type() + "'");
    }
    int id = in.id();
    in.defineLocal(id, argument);
    entry.setArgumentLocation(index, module.index.annotations.location(id, in));
    if (module.index.annotations.isDecorated(id)) {
      attributes.set(index, module.decorations.ofParameter(id));
    }
  }

  void keepAttributes(AttributeMember<List<DictionaryAttribute>> member, OperationState state) {
    if (!attributes.stream().allMatch(DictionaryAttribute::isEmpty)) {
      state.set(member, attributes);
    }
  }
}
