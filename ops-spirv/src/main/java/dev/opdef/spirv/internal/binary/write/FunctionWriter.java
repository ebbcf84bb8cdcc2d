package dev.opdef.spirv.internal.binary.write;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.NoneType;
import dev.opdef.spirv.FuncOp;
import dev.opdef.spirv.GraphInputElementOp;
import dev.opdef.spirv.GraphOp;
import dev.opdef.spirv.GraphOutputElementsOp;
import dev.opdef.spirv.GraphOutputsOp;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.type.ArmTensorType;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Writes a function or a graph, from its first instruction to its last. */
final class FunctionWriter {
  private final ModuleWriter module;

  FunctionWriter(ModuleWriter module) {
    this.module = module;
  }

  void writeFunction(FuncOp function, int id) {
    module.values.reset();
    Words out = module.section(function.isDeclaration() ? Section.DECLARATIONS : Section.FUNCTIONS);
    refuseResultDecorations(function, "its result, which a binary puts on the function itself");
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
    refuseResultDecorations(graph, "a result, which a binary cannot hold");
    Words out = module.section(Section.GRAPHS);
    module
        .draft()
        .add(module.types.graphId(graph.functionType()))
        .add(id)
        .emit(CoreOpcode.GRAPH_ARM, out);
    graph.body().entry().arguments().forEach(argument -> writeInput(graph, argument, out));
    for (Operation op : graph.body().entry()) {
      module.focusOn(op);
      if (op instanceof GraphOutputsOp) {
        for (int i = 0; i < op.operandCount(); i++) {
          writeOutput(op.operand(i), i, out);
        }
        module.annotations.decorate(0, op.extraAttributes());
      } else if (op instanceof GraphOutputElementsOp) {
        module.annotations.decorate(0, op.extraAttributes());
      } else if (!module.instructions.writeDeclared(op, out)
          && !(op instanceof GraphInputElementOp)) {
        module.instructions.writeOther(op, out, out);
      }
    }
    module.draft().emit(CoreOpcode.GRAPH_END_ARM, out);
  }

  private void refuseResultDecorations(FunctionLikeOp function, String where) {
    function
        .resAttrs()
        .orElse(List.of())
        .forEach(each -> module.annotations.refuseDecorations(each, where));
  }

  /** A binary takes an input either whole or by elements, and each element only once. */
  private void writeInput(GraphOp graph, Value<?> argument, Words out) {
    int input = indexId(argument.index());
    List<Operation> users = argument.type() instanceof ArmTensorType ? List.of() : argument.users();
    if (users.stream().noneMatch(GraphInputElementOp.class::isInstance)) {
      startParameter(graph, argument.index()).add(input).emit(CoreOpcode.GRAPH_INPUT_ARM, out);
      return;
    }
    module.focusOn(graph);
    graph
        .argAttrs()
        .ifPresent(
            all ->
                module.annotations.refuseDecorations(
                    all.get(argument.index()), "an input that is taken by elements"));
    Set<Integer> taken = new HashSet<>();
    for (Operation user : users) {
      module.focusOn(user);
      if (!(user instanceof GraphInputElementOp part) || !taken.add(part.index())) {
        throw module.error("takes from input " + argument.index() + " what another op takes too");
      }
      int id = module.values.define(part.element());
      Draft draft = module.draft().addType(part.element().type()).add(id);
      draft.add(input).add(indexId(part.index())).emit(CoreOpcode.GRAPH_INPUT_ARM, out);
      module.annotations.annotate(id, part);
    }
  }

  private void writeOutput(Value<?> value, int index, Words out) {
    GraphOutputElementsOp array = value.definingOp(GraphOutputElementsOp.class).orElse(null);
    List<Value<?>> parts = array == null ? List.of(value) : array.operands();
    List<Integer> places = array == null ? List.of() : array.indices();
    for (int i = 0; i < parts.size(); i++) {
      Draft draft = module.draft().add(module.values.id(parts.get(i))).add(indexId(index));
      if (array != null) {
        draft.add(indexId(places.get(i)));
      }
      draft.emit(CoreOpcode.GRAPH_SET_OUTPUT_ARM, out);
    }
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
