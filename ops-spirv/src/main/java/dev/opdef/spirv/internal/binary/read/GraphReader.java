package dev.opdef.spirv.internal.binary.read;

import dev.opdef.ir.Block;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvMembers;
import dev.opdef.spirv.enums.CoreOpcode;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Reads a graph, from its first instruction to its last. */
final class GraphReader {
  private static final int WHOLE = -1;

  private final ModuleReader module;
  private final Instruction start;
  private final OperationState state;
  private final FunctionType type;
  private final Block body;
  private final ValueScope scope;
  private final Parameters parameters;

  /** For each output, its value under {@link #WHOLE}, or else those of its elements. */
  private final List<SortedMap<Integer, Value<?>>> outputs = new ArrayList<>();

  GraphReader(ModuleReader module, Instruction start) {
    this.module = module;
    this.start = start;
    state = new OperationState(SpirvMembers.armGraphDefinition(), start.location());
    type = module.types.readSignature(start, CoreOpcode.TYPE_GRAPH_ARM);
    body = state.region(0).addBlock();
    scope = new ValueScope(module, body, true);
    parameters = new Parameters(module, type, body);
    type.results().forEach(unused -> outputs.add(new TreeMap<>()));
  }

  OperationState read(boolean isEntryPoint) {
    start.id();
    start.finish();
    Instruction in = start.next();
    for (; !in.is(CoreOpcode.GRAPH_END_ARM); in = in.next()) {
      if (in.is(CoreOpcode.GRAPH_INPUT_ARM)) {
        readInput(in);
      } else if (in.is(CoreOpcode.GRAPH_SET_OUTPUT_ARM)) {
        readOutput(in);
      } else {
        module.instructions.read(in, scope);
      }
    }
    OperationState end =
        new OperationState(SpirvMembers.armGraphOutputsDefinition(), in.location());
    for (int i = 0; i < outputs.size(); i++) {
      end.addOperand(output(i, in));
    }
    scope.add(end);
    state.set(SpirvMembers.armGraphFunctionType(), type);
    state.set(SpirvMembers.armGraphEntryPoint(), isEntryPoint);
    parameters.keepAttributes(SpirvMembers.armGraphArgAttrs(), state);
    return state;
  }

  private void readInput(Instruction in) {
    Instruction indices = in.from(2);
    int input = readIndex(indices, type.inputs().size());
    if (!indices.hasMore()) {
      parameters.define(in, input);
      return;
    }
    Type element = module.types.readData(in);
    int id = in.id();
    OperationState part =
        new OperationState(
            SpirvMembers.armGraphInputElementDefinition(),
            module.index.annotations.location(id, in));
    part.addOperand(body.argument(input));
    part.addResultType(element);
    part.set(SpirvMembers.armGraphInputElementIndex(), readIndex(indices, Integer.MAX_VALUE));
    indices.finish();
    module.decorations.addToInstruction(id, part);
    in.defineLocal(id, scope.add(part).result(0));
  }

  private void readOutput(Instruction in) {
    Value<?> value = scope.value(in.id(), in);
    int index = readIndex(in, outputs.size());
    int element = in.hasMore() ? readIndex(in, Integer.MAX_VALUE) : WHOLE;
    in.finish();
    SortedMap<Integer, Value<?>> parts = outputs.get(index);
    if (parts.put(element, value) != null || (parts.size() > 1 && parts.containsKey(WHOLE))) {
      throw in.error("output " + index + " is set twice");
    }
  }

  private Value<?> output(int index, Instruction end) {
    SortedMap<Integer, Value<?>> parts = outputs.get(index);
    if (parts.isEmpty()) {
      throw end.error("output " + index + " is never set");
    }
    Value<?> whole = parts.get(WHOLE);
    if (whole != null) {
      return whole;
    }
    OperationState array =
        new OperationState(SpirvMembers.armGraphOutputElementsDefinition(), end.location());
    parts.values().forEach(array::addOperand);
    array.set(SpirvMembers.armGraphOutputElementsIndices(), List.copyOf(parts.keySet()));
    array.addResultType(type.results().get(index));
    return scope.add(array).result(0);
  }

  private int readIndex(Instruction in, int count) {
    Attribute constant = module.constants.attribute(in.id(), in);
    if (constant instanceof IntegerAttribute index
        && index.longValue() >= 0
        && index.longValue() < count) {
      return (int) index.longValue();
    }
    throw in.error("an index must be a constant below " + count + ", but is " + constant);
  }
}
