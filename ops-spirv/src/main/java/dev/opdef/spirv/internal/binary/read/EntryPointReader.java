package dev.opdef.spirv.internal.binary.read;

import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.enums.ExecutionMode;
import dev.opdef.spirv.generated.EntryPointOpImpl;
import dev.opdef.spirv.generated.ExecutionModeIdOpImpl;
import dev.opdef.spirv.generated.ExecutionModeOpImpl;
import dev.opdef.spirv.generated.GraphEntryPointOpImpl;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Reads entry points and their execution modes. */
final class EntryPointReader {
  private final ModuleReader module;
  private final Map<Integer, String> names = new HashMap<>();

  EntryPointReader(ModuleReader module) {
    this.module = module;
    for (Instruction each : module.index.entryPoints) {
      if (each.is(CoreOpcode.ENTRY_POINT) || each.is(CoreOpcode.GRAPH_ENTRY_POINT_ARM)) {
        Instruction in = each.from(each.is(CoreOpcode.ENTRY_POINT) ? 1 : 0);
        names.putIfAbsent(in.id(), in.string());
      }
    }
  }

  /** Returns the name of the first entry point that runs a function or a graph. */
  Optional<String> nameOf(int id) {
    return Optional.ofNullable(names.get(id));
  }

  Operation read(Instruction in) {
    OperationState state =
        switch (in.opcode()) {
          case ENTRY_POINT -> {
            OperationState entry = new OperationState(EntryPointOpImpl.DEFINITION, in.location());
            entry.set(
                EntryPointOpImpl.EXECUTION_MODEL, in.value(SpirvAttributes.executionModelKind()));
            yield readEntryPoint(in, entry);
          }
          case GRAPH_ENTRY_POINT_ARM ->
              readEntryPoint(
                  in, new OperationState(GraphEntryPointOpImpl.DEFINITION, in.location()));
          default -> readMode(in);
        };
    return state.create();
  }

  private String readFunction(Instruction in, OperationState state) {
    String function = module.symbols.use(in.id(), in);
    state.setAttribute(EntryPointOpImpl.FN.name(), SymbolRefAttribute.of(function));
    return function;
  }

  private OperationState readEntryPoint(Instruction in, OperationState state) {
    String function = readFunction(in, state);
    String name = in.string();
    if (!name.equals(function)) {
      state.setAttribute(EntryPointOpImpl.EXPLICIT_NAME.name(), StringAttribute.of(name));
    }
    state.setAttribute(
        EntryPointOpImpl.INTERFACE_VARIABLES.name(),
        ArrayAttribute.of(module.constants.remainingAttributes(in)));
    return state;
  }

  private OperationState readMode(Instruction in) {
    boolean literal = in.is(CoreOpcode.EXECUTION_MODE);
    OperationState state =
        new OperationState(
            literal ? ExecutionModeOpImpl.DEFINITION : ExecutionModeIdOpImpl.DEFINITION,
            in.location());
    readFunction(in, state);
    EnumKind<ExecutionMode> modes = SpirvAttributes.executionModeKind();
    state.setAttribute(ExecutionModeOpImpl.EXECUTION_MODE.name(), modes.wrap(in.value(modes)));
    if (literal) {
      state.set(ExecutionModeOpImpl.VALUES, in.remainingWords());
    } else {
      state.set(ExecutionModeIdOpImpl.VALUES, module.constants.remainingAttributes(in));
    }
    return state;
  }
}
