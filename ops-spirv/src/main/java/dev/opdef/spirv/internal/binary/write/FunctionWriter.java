package dev.opdef.spirv.internal.binary.write;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.NoneType;
import dev.opdef.spirv.FuncOp;
import dev.opdef.spirv.GraphOp;
import dev.opdef.spirv.GraphOutputsOp;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.CoreOpcode;

/** Writes a function or a graph, from its first instruction to its last. */
final class FunctionWriter {
  private final ModuleWriter module;

  FunctionWriter(ModuleWriter module) {
    this.module = module;
  }

  void writeFunction(FuncOp function, int id) {
    module.values.reset();
    Words out = module.section(function.isDeclaration() ? Section.DECLARATIONS : Section.FUNCTIONS);
    FunctionType type = function.functionType();
    module
        .draft()
        .addType(type.results().isEmpty() ? NoneType.NONE : type.results().get(0))
        .add(id)
        .add(SpirvAttributes.functionControlKind(), function.functionControl())
        .addType(type)
        .emit(CoreOpcode.FUNCTION, out);
    for (int i = 0; i < type.inputs().size(); i++) {
      startParameter(function, i).emit(CoreOpcode.FUNCTION_PARAMETER, out);
    }
    if (!function.isDeclaration()) {
      new BodyWriter(module, function).write(function.body(), out);
    }
    module.draft().emit(CoreOpcode.FUNCTION_END, out);
  }

  void writeGraph(GraphOp graph, int id) {
    if (graph.isDeclaration()) {
      throw module.error("has no body, but a binary cannot import a graph");
    }
    module.values.reset();
    Words out = module.section(Section.GRAPHS);
    module
        .draft()
        .add(module.types.graphId(graph.functionType()))
        .add(id)
        .emit(CoreOpcode.GRAPH_ARM, out);
    for (int i = 0; i < graph.argumentTypes().size(); i++) {
      startParameter(graph, i).add(indexId(i)).emit(CoreOpcode.GRAPH_INPUT_ARM, out);
    }
    for (Operation op : graph.body().entry()) {
      module.focusOn(op);
      if (op instanceof GraphOutputsOp) {
        for (int i = 0; i < op.operandCount(); i++) {
          module
              .draft()
              .add(module.values.id(op.operand(i)))
              .add(indexId(i))
              .emit(CoreOpcode.GRAPH_SET_OUTPUT_ARM, out);
        }
      } else if (!module.instructions.writeDeclared(op, out)) {
        module.instructions.writeOther(op, out, out);
      }
    }
    module.draft().emit(CoreOpcode.GRAPH_END_ARM, out);
  }

  private int indexId(int index) {
    return module.constants.scalarId(IntegerType.I32, index);
  }

  /** Annotates a parameter, and returns its type and id as the start of an instruction. */
  private Draft startParameter(FunctionLikeOp function, int index) {
    int id;
    if (function.isDeclaration()) {
      id = module.newId();
    } else {
      Value<?> argument = function.body().entry().argument(index);
      id = module.values.define(argument);
      module.annotations.name(id, argument.location());
    }
    function.argAttrs().ifPresent(all -> module.annotations.annotateParameter(id, all.get(index)));
    return module.draft().addType(function.argumentTypes().get(index)).add(id);
  }
}
