package dev.opdef.spirv.internal;

import dev.opdef.ir.Operation;
import dev.opdef.ir.SymbolUses;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.spirv.AddressOfOp;
import dev.opdef.spirv.ExtInstOp;
import dev.opdef.spirv.FuncOp;
import dev.opdef.spirv.GlobalVariableOp;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.flow.FunctionCallOp;
import dev.opdef.spirv.instruction.MatrixExtensions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The global variables that a function, or one that it calls, names. */
public final class StaticUses {
  private final SpirvModuleOp module;
  private final Symbols symbols = new Symbols();
  private final Map<Operation, Set<Operation>> named = new HashMap<>();

  /** Reads a module that does not change meanwhile. */
  public StaticUses(SpirvModuleOp module) {
    this.module = module;
  }

  /** Returns the variables of a function, in the order in which they are met. */
  public List<GlobalVariableOp> of(String function) {
    List<Operation> reached = new ArrayList<>(symbols.lookup(module, function).stream().toList());
    Set<Operation> seen = new HashSet<>(reached);
    for (int i = 0; i < reached.size(); i++) {
      named.computeIfAbsent(reached.get(i), this::namedIn).stream()
          .filter(seen::add)
          .forEach(reached::add);
    }
    return reached.stream()
        .filter(GlobalVariableOp.class::isInstance)
        .map(GlobalVariableOp.class::cast)
        .toList();
  }

  private Set<Operation> namedIn(Operation symbol) {
    Set<Operation> found = new LinkedHashSet<>();
    symbol.walk(
        op -> {
          for (String name : namesIn(op)) {
            symbols
                .lookup(module, name)
                .filter(each -> each instanceof FuncOp || each instanceof GlobalVariableOp)
                .ifPresent(found::add);
          }
        });
    return found;
  }

  private static List<String> namesIn(Operation op) {
    if (op instanceof AddressOfOp address) {
      return List.of(address.variable());
    } else if (op instanceof FunctionCallOp call) {
      return List.of(call.callee());
    }
    boolean mayName =
        op instanceof ExtInstOp
            || op instanceof GlobalVariableOp
            || op instanceof MatrixExtensions.ExtCooperativeMatrixReduceOp
            || op instanceof MatrixExtensions.ExtCooperativeMatrixPerElementOpOp;
    return mayName
        ? SymbolUses.referencesOf(op).stream().map(SymbolRefAttribute::root).toList()
        : List.of();
  }
}
