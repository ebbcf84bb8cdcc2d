package dev.opdef.spirv.internal.binary.write;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.definition.Opcode;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.AddressOfOp;
import dev.opdef.spirv.GlobalValueOp;
import dev.opdef.spirv.GraphConstantOp;
import dev.opdef.spirv.constant.ConstantOp;
import dev.opdef.spirv.constant.ReferenceOfOp;
import dev.opdef.spirv.constant.ReplicatedConstantOp;
import dev.opdef.spirv.constant.SpecConstantOperationOp;
import dev.opdef.spirv.constant.UndefOp;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.flow.ConstructOp;
import dev.opdef.spirv.internal.binary.DecorationNames;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The id of each value. It is settled at the first mention, be that a use or the definition. */
final class ValueIds {
  private final ModuleWriter module;
  private final Map<Integer, DictionaryAttribute> graphConstants = new HashMap<>();
  private IdTable table = new IdTable();

  ValueIds(ModuleWriter module) {
    this.module = module;
  }

  /** Forgets the values of a function that is done. */
  void reset() {
    table = new IdTable();
  }

  /** Returns the id of an argument, or of the result of an instruction within a block. */
  int define(Value<?> value) {
    int id = table.get(value);
    if (id == 0) {
      id = module.newId();
      table.put(value, id);
    }
    return id;
  }

  int id(Value<?> value) {
    int id = table.get(value);
    if (id != 0) {
      return id;
    }
    Operation source = value.definingOp().orElse(null);
    if (!(source instanceof GlobalValueOp || source instanceof ConstructOp)) {
      return define(value);
    }
    Operation user = module.focusOn(source);
    module.enterDefinition();
    id =
        source instanceof ConstructOp construct
            ? id(construct.merge().operand(value.index()))
            : writeGlobal(source);
    module.leaveDefinition();
    module.focusOn(user);
    table.put(value, id);
    return id;
  }

  private int writeGlobal(Operation op) {
    Type type = op.result(0).type();
    int id;
    if (op instanceof AddressOfOp address) {
      id = module.symbols.id(address.variable());
    } else if (op instanceof ReferenceOfOp reference) {
      id = module.symbols.id(reference.specConst());
    } else if (op instanceof ConstantOp constant) {
      id = module.constants.id(constant.value(), type);
    } else if (op instanceof ReplicatedConstantOp replicated) {
      id = module.constants.replicatedId(replicated.value(), type);
    } else if (op instanceof UndefOp) {
      id = module.constants.undefinedId(type);
    } else if (op instanceof GraphConstantOp constant) {
      id =
          intern(
              module.draft().add(constant.graphConstantId()),
              CoreOpcode.GRAPH_CONSTANT_ARM.number(),
              op);
    } else if (op instanceof SpecConstantOperationOp operation) {
      id =
          intern(
              module.instructions.operandsOf(operation), CoreOpcode.SPEC_CONSTANT_OP.number(), op);
    } else {
      Opcode opcode =
          op.definition().opcode().orElseThrow(() -> module.error("has no SPIR-V encoding"));
      Draft draft = module.draft();
      op.definition().behavior().encode(draft, op);
      id = intern(draft, opcode.number(), op);
    }
    return decorated(id, op);
  }

  /** Equal constants share an id, so one with decorations gets another, or they would spread. */
  private int decorated(int shared, Operation op) {
    DictionaryAttribute own = DecorationNames.among(op.extraAttributes());
    DictionaryAttribute inner =
        op instanceof SpecConstantOperationOp operation
            ? DecorationNames.among(operation.instruction().extraAttributes())
            : DictionaryAttribute.EMPTY;
    int id = shared;
    if (op instanceof GraphConstantOp) {
      if (!graphConstants.computeIfAbsent(shared, first -> own).equals(own)) {
        module.needs.refuse(op, "must have the same decorations as each other op for its constant");
      }
    } else if (own.isEmpty() && inner.isEmpty()) {
      return shared;
    } else if (op instanceof AddressOfOp || op instanceof ReferenceOfOp) {
      module.needs.refuse(op, "has a decoration, which belongs on the symbol that it names");
    } else {
      id = Draft.copy(module, shared, List.of(own, inner));
    }
    module.annotations.decorate(id, inner);
    module.annotations.decorate(id, own);
    return id;
  }

  private int intern(Draft draft, int opcode, Operation op) {
    int type = module.types.id(op.result(0).type());
    return draft.intern(
        opcode, type, Section.GLOBALS, opcode, id -> module.annotations.name(id, op.location()));
  }
}
