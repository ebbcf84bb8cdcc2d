package dev.opdef.spirv.internal.binary.read;

import dev.opdef.ir.Block;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.generated.FuncOpImpl;
import dev.opdef.spirv.generated.GraphOpImpl;
import dev.opdef.spirv.generated.GraphOutputsOpImpl;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Reads a function or a graph, from its first instruction to its last. */
final class FunctionReader {
  private final ModuleReader module;

  FunctionReader(ModuleReader module) {
    this.module = module;
  }

  OperationState readFunction(Instruction in) {
    OperationState state = new OperationState(FuncOpImpl.DEFINITION, in.location());
    Type result = module.types.read(in);
    in.id();
    state.set(FuncOpImpl.FUNCTION_CONTROL, in.value(SpirvAttributes.functionControlKind()));
    FunctionType type = readSignature(in, CoreOpcode.TYPE_FUNCTION);
    in.finish();
    if (!type.results().equals(result == NoneType.NONE ? List.of() : List.of(result))) {
      throw in.error("returns '" + result + "', but has the type '" + type + "'");
    }
    state.set(FuncOpImpl.FUNCTION_TYPE, type);

    List<Instruction> parameters = new ArrayList<>();
    Instruction next = in.next();
    for (;
        next.is(CoreOpcode.FUNCTION_PARAMETER) || InstructionDecoder.isDebugLine(next);
        next = next.next()) {
      if (next.is(CoreOpcode.FUNCTION_PARAMETER)) {
        parameters.add(next);
      }
    }
    if (parameters.size() != type.inputs().size()) {
      throw in.error("has " + parameters.size() + " parameter(s), but the type '" + type + "'");
    }
    FlowGraph graph = new FlowGraph(module, next);
    Block entry = graph.nodes.isEmpty() ? new Block() : graph.nodes.get(0).target;
    type.inputs().forEach(entry::addArgument);
    List<DictionaryAttribute> attributes = emptyAttributes(type);
    for (int i = 0; i < parameters.size(); i++) {
      defineParameter(parameters.get(i), entry, i, attributes);
      parameters.get(i).finish();
    }
    keepAttributes(attributes, FuncOpImpl.ARG_ATTRS, state);
    new BodyReader(module, graph).read(state.region(0));
    return state;
  }

  OperationState readGraph(Instruction in, boolean isEntryPoint) {
    OperationState state = new OperationState(GraphOpImpl.DEFINITION, in.location());
    FunctionType type = readSignature(in, CoreOpcode.TYPE_GRAPH_ARM);
    in.id();
    in.finish();
    state.set(GraphOpImpl.FUNCTION_TYPE, type);
    state.set(GraphOpImpl.ENTRY_POINT, isEntryPoint);
    Block body = state.region(0).addBlock();
    type.inputs().forEach(body::addArgument);
    List<DictionaryAttribute> attributes = emptyAttributes(type);
    ValueScope scope = new ValueScope(module, body, true);
    Value<?>[] outputs = new Value<?>[type.results().size()];
    Instruction next = in.next();
    for (; !next.is(CoreOpcode.GRAPH_END_ARM); next = next.next()) {
      if (next.is(CoreOpcode.GRAPH_INPUT_ARM)) {
        defineParameter(next, body, readIndex(next.from(2), type.inputs().size()), attributes);
      } else if (next.is(CoreOpcode.GRAPH_SET_OUTPUT_ARM)) {
        int index = readIndex(next.from(1), outputs.length);
        if (outputs[index] != null) {
          throw next.error("output " + index + " is set twice");
        }
        outputs[index] = scope.value(next.id(), next);
      } else {
        module.instructions.read(next, scope);
      }
    }
    OperationState end = new OperationState(GraphOutputsOpImpl.DEFINITION, next.location());
    for (int i = 0; i < outputs.length; i++) {
      if (outputs[i] == null) {
        throw next.error("output " + i + " is never set");
      }
      end.addOperand(outputs[i]);
    }
    scope.add(end);
    keepAttributes(attributes, GraphOpImpl.ARG_ATTRS, state);
    return state;
  }

  private FunctionType readSignature(Instruction in, CoreOpcode declaration) {
    int id = in.id();
    if (!in.definitionOf(id).is(declaration)) {
      throw in.error("id " + id + " is not an " + declaration.spelling());
    }
    return (FunctionType) module.types.get(id, in);
  }

  private int readIndex(Instruction in, int count) {
    Attribute constant = module.constants.attribute(in.id(), in);
    if (in.hasMore()) {
      throw in.error("a graph's inputs and outputs must be tensors, not arrays of them");
    }
    if (constant instanceof IntegerAttribute index
        && index.longValue() >= 0
        && index.longValue() < count) {
      return (int) index.longValue();
    }
    throw in.error("the index must be a constant below " + count + ", but is " + constant);
  }

  private void defineParameter(
      Instruction in, Block entry, int index, List<DictionaryAttribute> attributes) {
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

  private static List<DictionaryAttribute> emptyAttributes(FunctionType type) {
    return new ArrayList<>(Collections.nCopies(type.inputs().size(), DictionaryAttribute.EMPTY));
  }

  private static void keepAttributes(
      List<DictionaryAttribute> attributes,
      AttributeMember<List<DictionaryAttribute>> member,
      OperationState state) {
    if (!attributes.stream().allMatch(DictionaryAttribute::isEmpty)) {
      state.set(member, attributes);
    }
  }
}
