package dev.opdef.spirv.internal;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.spirv.FuncOp;
import dev.opdef.spirv.GlobalVariableOp;
import dev.opdef.spirv.SpirvModuleOp;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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

  /** Only an op's own attributes count: a decoration that names a variable is no use of it. */
  private Set<Operation> namedIn(Operation symbol) {
    Set<Operation> found = new LinkedHashSet<>();
    symbol.walk(
        op -> {
          for (AttributeMember<?> member : op.definition().attributes()) {
            addNamed(member.stored(op), found);
          }
        });
    return found;
  }

  private void addNamed(@Nullable Attribute attribute, Set<Operation> found) {
    if (attribute instanceof ArrayAttribute list) {
      list.elements().forEach(each -> addNamed(each, found));
    } else if (attribute instanceof SymbolRefAttribute name) {
      symbols
          .lookup(module, name)
          .filter(each -> each instanceof FuncOp || each instanceof GlobalVariableOp)
          .ifPresent(found::add);
    }
  }
}
