package dev.opdef.spirv.internal.binary.read;

import dev.opdef.ir.Block;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.SpirvMembers;
import dev.opdef.spirv.enums.CoreOpcode;
import java.util.ArrayList;
import java.util.List;

/** Reads a function, from its first instruction to its last. */
final class FunctionReader {
  private FunctionReader() {}

  static OperationState read(ModuleReader module, Instruction in) {
    OperationState state = new OperationState(SpirvMembers.funcDefinition(), in.location());
    Type result = module.types.read(in);
    in.id();
    state.set(SpirvMembers.funcFunctionControl(), in.value(SpirvAttributes.functionControlKind()));
    FunctionType type = module.types.readSignature(in, CoreOpcode.TYPE_FUNCTION);
    in.finish();
    if (!type.results().equals(result == NoneType.NONE ? List.of() : List.of(result))) {
      throw in.error("returns '" + result + "', but has the type '" + type + "'");
    }
    state.set(SpirvMembers.funcFunctionType(), type);

    List<Instruction> declared = new ArrayList<>();
    Instruction next = in.next();
    while (next.is(CoreOpcode.FUNCTION_PARAMETER) || InstructionDecoder.isDebugLine(next)) {
      if (next.is(CoreOpcode.FUNCTION_PARAMETER)) {
        declared.add(next);
      }
      next = next.next();
    }
    if (declared.size() != type.inputs().size()) {
      throw in.error("has " + declared.size() + " parameter(s), but the type '" + type + "'");
    }
    FlowGraph graph = new FlowGraph(module, next);
    Parameters parameters =
        new Parameters(
            module, type, graph.nodes.isEmpty() ? new Block() : graph.nodes.get(0).target);
    for (int i = 0; i < declared.size(); i++) {
      parameters.define(declared.get(i), i);
      declared.get(i).finish();
    }
    parameters.keepAttributes(SpirvMembers.funcArgAttrs(), state);
    new BodyReader(module, graph).read(state.region(0));
    return state;
  }
}
