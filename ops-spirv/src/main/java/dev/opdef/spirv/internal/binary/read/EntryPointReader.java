package dev.opdef.spirv.internal.binary.read;

import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.SpirvMembers;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.enums.ExecutionMode;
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
            OperationState entry =
                new OperationState(SpirvMembers.entryPointDefinition(), in.location());
            entry.set(
                SpirvMembers.entryPointExecutionModel(),
                in.value(SpirvAttributes.executionModelKind()));
            yield readEntryPoint(in, entry);
          }
          case GRAPH_ENTRY_POINT_ARM ->
              readEntryPoint(
                  in,
                  new OperationState(SpirvMembers.armGraphEntryPointDefinition(), in.location()));
          default -> readMode(in);
        };
    return state.create();
  }

  private String readFunction(Instruction in, OperationState state) {
    String function = module.symbols.use(in.id(), in);
    state.setAttribute(SpirvMembers.entryPointFn().name(), SymbolRefAttribute.of(function));
    return function;
  }

  private OperationState readEntryPoint(Instruction in, OperationState state) {
    String function = readFunction(in, state);
    String name = in.string();
    if (!name.equals(function)) {
      state.setAttribute(SpirvMembers.entryPointExplicitName().name(), StringAttribute.of(name));
    }
    state.setAttribute(
        SpirvMembers.entryPointInterfaceVariables().name(),
        ArrayAttribute.of(module.constants.remainingAttributes(in)));
    return state;
  }

  private OperationState readMode(Instruction in) {
    boolean literal = in.is(CoreOpcode.EXECUTION_MODE);
    OperationState state =
        new OperationState(
            literal
                ? SpirvMembers.executionModeDefinition()
                : SpirvMembers.executionModeIdDefinition(),
            in.location());
    readFunction(in, state);
    EnumKind<ExecutionMode> modes = SpirvAttributes.executionModeKind();
    state.setAttribute(
        SpirvMembers.executionModeExecutionMode().name(), modes.wrap(in.value(modes)));
    if (literal) {
      state.set(SpirvMembers.executionModeValues(), in.remainingWords());
    } else {
      state.set(SpirvMembers.executionModeIdValues(), module.constants.remainingAttributes(in));
    }
    return state;
  }
}
