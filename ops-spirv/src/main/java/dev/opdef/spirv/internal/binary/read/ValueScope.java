package dev.opdef.spirv.internal.binary.read;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.SpirvMembers;
import dev.opdef.spirv.constant.ReplicatedAttribute;
import dev.opdef.spirv.constant.UndefAttribute;
import dev.opdef.spirv.constraint.UsableInSpecConstantOp;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.flow.LabelOp;
import dev.opdef.spirv.type.CompositeType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The block that ops are being added to. A use of an id from outside functions makes an op there,
 * just before its user, since the IR's functions are closed.
 */
final class ValueScope {
  private final ModuleReader module;
  private final Block block;
  private final boolean inlinesOperations;
  private final Map<Integer, Value<?>> shared = new HashMap<>();

  /** Where a large constant stands once for all blocks of the function. */
  private final @Nullable ValueScope entry;

  private int depth;

  ValueScope(ModuleReader module, Block block, boolean inlinesOperations) {
    this(module, block, inlinesOperations, null);
  }

  private ValueScope(
      ModuleReader module, Block block, boolean inlinesOperations, @Nullable ValueScope entry) {
    this.module = module;
    this.block = block;
    this.inlinesOperations = inlinesOperations;
    this.entry = entry;
  }

  /** Returns a scope for a block of a function, whose large constants this one gathers. */
  ValueScope within(Block inner) {
    return new ValueScope(module, inner, inlinesOperations, this);
  }

  Operation add(OperationState state) {
    Operation op = state.create();
    block.append(op);
    module.types.spendOn(op);
    return op;
  }

  Value<?> value(int id, Instruction user) {
    if (module.binary.meanings[id] instanceof Value<?> local) {
      return local;
    }
    Value<?> value = shared.isEmpty() ? null : shared.get(id);
    if (value == null) {
      Instruction in = user.definitionOf(id);
      if (entry != null
          && in.isInGrammar()
          && ConstantReader.isConstant(in)
          && module.constants.get(id, user).size() > ReadLimits.MAX_REPEATED_NUMBERS) {
        return entry.value(id, user);
      }
      value = add(stateOf(id, in, user)).result(0);
      if (isWorthSharing(value, in)) {
        shared.put(id, value);
      }
    }
    return value;
  }

  /** Moves the constants that the scopes within this one share to the start of their function. */
  void moveToStartOf(Region body) {
    if (block.isEmpty()) {
      return;
    }
    List<Operation> constants = new ArrayList<>(block.operations());
    Operation anchor = body.entry().firstOp().orElseThrow();
    Operation next = anchor instanceof LabelOp ? anchor.nextOp().orElseThrow() : anchor;
    constants.forEach(constant -> constant.moveBefore(next));
  }

  /** Small things are repeated at each use, as in MLIR. */
  private static boolean isWorthSharing(Value<?> value, Instruction in) {
    return in.is(CoreOpcode.SPEC_CONSTANT_OP) || value.type() instanceof CompositeType;
  }

  private OperationState stateOf(int id, Instruction in, Instruction user) {
    if (module.index.declaredConstants.get(id)) {
      return module.instructions.readConstant(in);
    }
    if (ConstantReader.isConstant(in)) {
      ConstantReader.Constant constant = module.constants.get(id, user);
      module.constants.spendOnUse(id, constant, user);
      OperationState state = constantState(constant.value(), constant.type(), in.location());
      // A built-in is a fact about the whole module, and is kept there.
      if (!module.index.annotations.has(id, Decoration.BUILT_IN)) {
        module.decorations.addToInstruction(id, state);
      }
      return state;
    }
    if (in.is(CoreOpcode.GRAPH_CONSTANT_ARM)) {
      return graphConstantState(id, in);
    }
    if (in.is(CoreOpcode.SPEC_CONSTANT_OP) && canInline(id)) {
      return operationState(id, in);
    }
    SymbolKind kind = SymbolKind.of(in.opcode()).orElse(null);
    if (kind != SymbolKind.VAR && kind != SymbolKind.SPEC_CONST) {
      throw user.error("id " + id + " must be a value, but is an " + in.opcode().spelling());
    }
    boolean isVariable = kind == SymbolKind.VAR;
    OperationState state =
        new OperationState(
            isVariable
                ? SpirvMembers.mlirAddressofDefinition()
                : SpirvMembers.mlirReferenceofDefinition(),
            user.location());
    state.set(
        isVariable ? SpirvMembers.mlirAddressofVariable() : SpirvMembers.mlirReferenceofSpecConst(),
        module.symbols.use(id, user));
    state.addResultType(module.types.readData(in));
    return state;
  }

  /** Returns a value that stands in for one that never arrives. */
  Value<?> undefined(Type type, Instruction user) {
    return add(constantState(SpirvAttributes.undef(type), type, user.location())).result(0);
  }

  private static OperationState constantState(Attribute value, Type type, Location location) {
    OperationState state;
    if (value instanceof UndefAttribute) {
      state = new OperationState(SpirvMembers.undefDefinition(), location);
    } else if (value instanceof ReplicatedAttribute replicated) {
      state = new OperationState(SpirvMembers.extConstantCompositeReplicateDefinition(), location);
      state.set(SpirvMembers.extConstantCompositeReplicateValue(), replicated.part());
    } else {
      state = new OperationState(SpirvMembers.constantDefinition(), location);
      state.set(SpirvMembers.constantValue(), value);
    }
    state.addResultType(type);
    return state;
  }

  private OperationState graphConstantState(int id, Instruction in) {
    OperationState state =
        new OperationState(
            SpirvMembers.armGraphConstantDefinition(), module.index.annotations.location(id, in));
    state.addResultType(module.types.readData(in));
    in.id();
    state.set(SpirvMembers.armGraphConstantGraphConstantId(), in.word());
    in.finish();
    module.decorations.addToInstruction(id, state);
    module.repeatedInPlace.set(id);
    return state;
  }

  private boolean canInline(int id) {
    return inlinesOperations
        && depth < ReadLimits.MAX_INLINE_DEPTH
        && !module.symbols.isDeclared(id)
        && !module.index.annotations.isDecorated(id)
        && module.inlinedOperations
            < ReadLimits.MIN_INLINED_OPERATIONS + module.binary.words.length;
  }

  private OperationState operationState(int id, Instruction in) {
    OperationState state =
        new OperationState(
            SpirvMembers.specConstantOperationDefinition(),
            module.index.annotations.location(id, in));
    module.inlinedOperations++;
    depth++;
    state.addResultType(readOperation(in, state.region(0).addBlock()));
    depth--;
    module.repeatedInPlace.set(id);
    return state;
  }

  /** Adds an operation on specialization constants, and its yield, to a block. Returns its type. */
  Type readOperation(Instruction in, Block body) {
    Type type = module.types.readData(in);
    in.id();
    int opcode = in.word();
    OpDefinition definition = module.instructions.core(opcode, in);
    if (!definition.has(UsableInSpecConstantOp.class)) {
      throw in.error("'" + definition.name() + "' cannot work on specialization constants");
    }
    OperationState state = new OperationState(definition, in.location());
    state.addResultType(type);
    definition.behavior().decode(new Operands(module, in, this), state);
    in.finish();
    Operation operation = state.create();
    OperationState end = new OperationState(SpirvMembers.mlirYieldDefinition(), in.location());
    end.addOperand(operation.result(0));
    body.append(operation);
    body.append(end.create());
    return type;
  }
}
