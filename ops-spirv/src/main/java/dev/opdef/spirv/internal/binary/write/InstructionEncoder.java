package dev.opdef.spirv.internal.binary.write;

import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.Opcode;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.AnyExtInstOp;
import dev.opdef.spirv.ExtInstOp;
import dev.opdef.spirv.GlobalValueOp;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.VariableOp;
import dev.opdef.spirv.constant.ConstantExpression;
import dev.opdef.spirv.constraint.SharesOpcode;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.flow.LabelAttribute;
import dev.opdef.spirv.type.UntypedPointerType;
import java.util.IdentityHashMap;
import java.util.List;

/** Writes the instructions within a block, nearly all through their generated encoders. */
final class InstructionEncoder {
  private static final int NO_OPCODE = -1;

  /**
   * What all ops of one definition have in common.
   *
   * @param opcode the opcode, within the set if there is one
   * @param set the id of the extended instruction set, or 0
   * @param hasResultId whether the instruction starts with a type and an id, if only void's
   * @param isTwin whether the opcode is another op's, so that there is no encoder
   */
  private record Plan(int opcode, int set, boolean hasResultId, boolean isTwin) {}

  private final ModuleWriter module;
  private final IdentityHashMap<OpDefinition, Plan> plans = new IdentityHashMap<>();
  private final Draft draft;

  InstructionEncoder(ModuleWriter module) {
    this.module = module;
    draft = new Draft(module);
  }

  private Plan planOf(Operation op) {
    OpDefinition definition = op.definition();
    Plan plan = plans.get(definition);
    if (plan == null) {
      List<SharesOpcode.Rule> shared = definition.rules(SharesOpcode.Rule.class);
      Opcode opcode =
          definition
              .opcode()
              .orElse(new Opcode("", shared.isEmpty() ? NO_OPCODE : shared.get(0).value()));
      int set = opcode.instructionSet().isEmpty() ? 0 : setId(opcode.instructionSet());
      plan =
          new Plan(
              opcode.number(), set, set != 0 || !definition.results().isEmpty(), !shared.isEmpty());
      plans.put(definition, plan);
    }
    return plan;
  }

  private int setId(String name) {
    return module
        .draft()
        .addString(name)
        .intern(
            CoreOpcode.EXT_INST_IMPORT,
            0,
            Section.IMPORTS,
            name,
            id -> module.needs.addInstructionSet(name, module.focus()));
  }

  /** Writes an op that declares its opcode, and returns whether the op is such a one. */
  boolean writeDeclared(Operation op, Words out) {
    Plan plan = planOf(op);
    if (plan.opcode() == NO_OPCODE || (plan.set() == 0 && op instanceof GlobalValueOp)) {
      return false;
    }
    int id = plan.hasResultId() ? addResult(op) : 0;
    if (plan.set() != 0) {
      draft.add(plan.set()).add(plan.opcode());
    }
    draft.signConstants(op);
    if (plan.isTwin()) {
      op.operands().forEach(draft::value);
    } else {
      op.definition().behavior().encode(draft, op);
    }
    draft.emit(plan.set() != 0 ? CoreOpcode.EXT_INST.number() : plan.opcode(), out);
    module.annotations.annotate(id, op);
    return true;
  }

  /** Writes an op that has no opcode of its own, and no part in control flow. */
  void writeOther(Operation op, Words out, Words variables) {
    if (op instanceof GlobalValueOp) {
      module.values.id(op.result(0));
    } else if (op instanceof VariableOp variable) {
      int id = addResult(op);
      draft.add(SpirvAttributes.storageClassKind(), variable.storageClass());
      variable.dataType().ifPresent(draft::type);
      variable.initializer().ifPresent(draft::value);
      draft.emit(variableOpcode(variable.pointer().type()), variables);
      module.annotations.annotate(id, op);
    } else if (op instanceof ExtInstOp extended) {
      int id = addResult(op);
      draft.emit(addExtended(extended, draft), out);
      module.annotations.annotate(id, op);
    } else {
      throw module.error("has no SPIR-V encoding");
    }
  }

  static CoreOpcode variableOpcode(Type pointer) {
    return pointer instanceof UntypedPointerType
        ? CoreOpcode.UNTYPED_VARIABLE_KHR
        : CoreOpcode.VARIABLE;
  }

  private int addResult(Operation op) {
    if (op.resultCount() > 1) {
      throw module.error("has several results, but an instruction has at most one");
    }
    boolean isVoid = op.resultCount() == 0;
    int id = isVoid ? module.newId() : module.values.define(op.result(0));
    draft.addType(isVoid ? NoneType.NONE : op.result(0).type()).add(id);
    return id;
  }

  /**
   * Adds what follows the result id of an undeclared extended instruction, and returns its opcode.
   */
  CoreOpcode addExtended(AnyExtInstOp op, Draft operands) {
    operands.add(setId(op.set())).add(op.number());
    int next = 0;
    for (Attribute argument : op.arguments()) {
      if (argument == UnitAttribute.UNIT && next < op.operandCount()) {
        operands.value(op.operand(next++));
      } else if (argument instanceof LabelAttribute label && module.labels != null) {
        operands.add(module.labels.of(label));
      } else {
        operands.constant(argument);
      }
    }
    return op.forwardReferences() ? CoreOpcode.EXT_INST_WITH_FORWARD_REFS_KHR : CoreOpcode.EXT_INST;
  }

  /** Returns the operands of the {@code OpSpecConstantOp} for an expression. */
  Draft operandsOf(ConstantExpression expression) {
    Operation instruction = expression.instruction();
    Draft operands = module.draft().add(planOf(instruction).opcode());
    instruction.definition().behavior().encode(operands, instruction);
    return operands;
  }
}
