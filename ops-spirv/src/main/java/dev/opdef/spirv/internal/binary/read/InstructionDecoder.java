package dev.opdef.spirv.internal.binary.read;

import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.Opcode;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.KeptIfInvalid;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.SpirvMembers;
import dev.opdef.spirv.constraint.SharesOpcode;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.type.CooperativeVectorType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the instructions within a block, nearly all through their generated decoders. */
final class InstructionDecoder {
  /** Sets that take literal words, which cannot be told from ids without a declaration. */
  private static final Set<String> SETS_WITH_LITERALS = Set.of("DebugInfo", "OpenCL.DebugInfo.100");

  private static final Set<Integer> OPEN_CL_WITH_LITERALS = Set.of(171, 174, 176, 178, 179, 181);

  /** The ops of one instruction set, each looked up once. */
  private final class OpTable {
    private static final int CACHED = 1 << 13;

    final String set;
    private final @Nullable OpDefinition[] known = new OpDefinition[CACHED];

    OpTable(String set) {
      this.set = set;
    }

    @Nullable OpDefinition find(int number) {
      boolean cached = number >= 0 && number < CACHED;
      OpDefinition definition = cached ? known[number] : null;
      if (definition == null) {
        definition = context.op(new Opcode(set, number)).orElse(null);
        if (cached) {
          known[number] = definition;
        }
      }
      return definition;
    }
  }

  /** The ops that may be kept as they are if they prove invalid, by their ids. */
  final Map<Integer, Operation> keepable = new LinkedHashMap<>();

  /** Why instructions that are always kept could not be decoded, by their ids. */
  final Map<Integer, List<Diagnostic>> undecodable = new LinkedHashMap<>();

  private final Context context;
  private final Set<Integer> kept;
  private final ModuleReader module;
  private final OpTable core = new OpTable("");
  private final Map<String, OpTable> sets = new HashMap<>();
  private @Nullable Map<Integer, OpDefinition> twins;

  InstructionDecoder(Context context, ModuleReader module, Set<Integer> kept) {
    this.kept = kept;
    this.context = context;
    this.module = module;
  }

  static boolean isDebugLine(Instruction in) {
    return in.is(CoreOpcode.LINE) || in.is(CoreOpcode.NO_LINE);
  }

  static boolean isExtended(Instruction in) {
    return in.is(CoreOpcode.EXT_INST) || in.is(CoreOpcode.EXT_INST_WITH_FORWARD_REFS_KHR);
  }

  OpDefinition core(int opcode, Instruction in) {
    OpDefinition definition = core.find(opcode);
    if (definition == null) {
      throw in.error(
          "no op is declared for opcode " + Integer.toUnsignedString(opcode) + " at this point");
    }
    return definition;
  }

  void read(Instruction in, ValueScope scope) {
    if (!in.isInGrammar() && core.find(in.number()) != null) {
      readCore(in, scope);
      return;
    }
    switch (in.opcode()) {
      // An undefined value is repeated at each use, as constants are.
      case LINE, NO_LINE, UNDEF -> {}
      case EXT_INST, EXT_INST_WITH_FORWARD_REFS_KHR -> readExtended(in, scope);
      case VARIABLE, UNTYPED_VARIABLE_KHR -> readVariable(in, scope);
      default -> readCore(in, scope);
    }
  }

  private void readCore(Instruction in, ValueScope scope) {
    OpDefinition twin = module.index.hasCooperativeVectors ? twinFor(in) : null;
    OpDefinition definition = twin != null ? twin : core(in.number(), in);
    boolean hasResult = !definition.results().isEmpty();
    Type type = hasResult ? module.types.read(in) : NoneType.NONE;
    int id = hasResult ? in.id() : 0;
    OperationState state = start(definition, id, type, in);
    Operands operands = new Operands(module, in, scope);
    operands.separateSigns();
    if (twin != null) {
      operands.remaining(operands::value).forEach(state::addOperand);
    } else {
      decode(operands, state, in);
    }
    finish(state, id, in, scope);
  }

  /** Returns the op that shares an instruction's opcode, if its first operand calls for that. */
  private @Nullable OpDefinition twinFor(Instruction in) {
    if (twins == null) {
      twins = new HashMap<>();
      for (OpDefinition op : context.ops()) {
        for (SharesOpcode.Rule shared : op.rules(SharesOpcode.Rule.class)) {
          twins.put(shared.value(), op);
        }
      }
    }
    OpDefinition twin = twins.get(in.number());
    if (twin == null) {
      return null;
    }
    int first = in.from(2).id();
    Type type =
        module.binary.meanings[first] instanceof Value<?> local
            ? local.type()
            : module.types.read(in.definitionOf(first));
    return type instanceof CooperativeVectorType ? twin : null;
  }

  /** Reads a constant that an op declares, anew for each of its uses. */
  OperationState readConstant(Instruction in) {
    Type type = module.types.readData(in);
    int id = in.id();
    OperationState state = start(core(in.number(), in), id, type, in);
    decode(new Operands(module, in, null), state, in);
    in.finish();
    module.decorations.addToInstruction(id, state);
    return state;
  }

  private static void decode(Operands operands, OperationState state, Instruction in) {
    try {
      state.definition().behavior().decode(operands, state);
      operands.keepSigns(state);
    } catch (DiagnosticException e) {
      throw in.locate(e);
    }
  }

  private OperationState start(OpDefinition definition, int id, Type type, Instruction in) {
    OperationState state =
        new OperationState(definition, module.index.annotations.location(id, in));
    if (type != NoneType.NONE) {
      state.addResultType(type);
    }
    return state;
  }

  private Operation finish(OperationState state, int id, Instruction in, ValueScope scope) {
    in.finish();
    module.decorations.addToInstruction(id, state);
    Operation op = scope.add(state);
    if (id != 0) {
      in.defineLocal(id, op.resultCount() == 0 ? op : op.result(0));
    }
    return op;
  }

  private void readVariable(Instruction in, ValueScope scope) {
    Type type = module.types.readData(in);
    int id = in.id();
    OperationState state = start(SpirvMembers.variableDefinition(), id, type, in);
    state.set(SpirvMembers.variableStorageClass(), in.value(SpirvAttributes.storageClassKind()));
    if (in.is(CoreOpcode.UNTYPED_VARIABLE_KHR)) {
      state.set(SpirvMembers.variableDataType(), module.types.readData(in));
    }
    if (in.hasMore()) {
      state.addOperand(scope.value(in.id(), in));
    }
    finish(state, id, in, scope);
  }

  private void readExtended(Instruction in, ValueScope scope) {
    Type type = module.types.read(in);
    int id = in.id();
    OpTable set = readSet(in);
    boolean declared = in.is(CoreOpcode.EXT_INST) && (kept.isEmpty() || !kept.contains(id));
    int number = in.word();
    OpDefinition definition = declared ? set.find(number) : null;
    if (definition != null) {
      boolean canBeKept = definition.has(KeptIfInvalid.class) && !takesLiterals(set.set, number);
      try {
        OperationState state = start(definition, id, type, in);
        decode(new Operands(module, in, scope), state, in);
        Operation op = finish(state, id, in, scope);
        if (canBeKept) {
          keepable.put(id, op);
        }
        return;
      } catch (DiagnosticException e) {
        if (!canBeKept || !definition.has(KeptIfInvalid.Always.class)) {
          throw e;
        }
        undecodable.put(id, e.diagnostics());
      }
    }
    OperationState state = start(SpirvMembers.extInstDefinition(), id, type, in);
    if (type == NoneType.NONE && module.index.extendedOperands.get(id)) {
      state.addResultType(type);
    }
    Instruction again = in.from(2);
    readUndeclared(again, state, scope);
    finish(state, id, again, scope);
  }

  private static boolean takesLiterals(String set, int number) {
    return SETS_WITH_LITERALS.contains(set)
        || (set.equals("OpenCL.std") && OPEN_CL_WITH_LITERALS.contains(number));
  }

  /** Reads the set, the number and the operands; without a scope, all are attributes. */
  void readUndeclared(Instruction in, OperationState state, @Nullable ValueScope scope) {
    String set = readSet(in).set;
    int number = in.word();
    if (takesLiterals(set, number)) {
      throw in.error(
          "instruction "
              + number
              + " of '"
              + set
              + "' may take literals, so a dialect must declare it");
    }
    List<Attribute> arguments = new ArrayList<>();
    while (in.hasMore()) {
      int id = in.id();
      if (scope != null && module.binary.meanings[id] instanceof Node block) {
        arguments.add(SpirvAttributes.label(block.name));
      } else if (scope != null && isValue(id, in)) {
        state.addOperand(scope.value(id, in));
        arguments.add(UnitAttribute.UNIT);
      } else {
        arguments.add(module.constants.attribute(id, in));
      }
    }
    state.setAttribute(SpirvMembers.extInstSet().name(), StringAttribute.of(set));
    state.setAttribute(
        SpirvMembers.extInstNumber().name(), IntegerAttribute.ofBits(IntegerType.I32, number));
    state.setAttribute(SpirvMembers.extInstArguments().name(), ArrayAttribute.of(arguments));
    if (in.is(CoreOpcode.EXT_INST_WITH_FORWARD_REFS_KHR)) {
      state.setAttribute(SpirvMembers.extInstForwardReferences().name(), UnitAttribute.UNIT);
    }
  }

  private boolean isValue(int id, Instruction user) {
    if (module.binary.meanings[id] instanceof Value<?>) {
      return true;
    }
    // As an attribute, a replicated tensor would be written back element by element.
    Instruction definition = user.definitionOf(id);
    return definition.is(CoreOpcode.GRAPH_CONSTANT_ARM)
        || definition.is(CoreOpcode.CONSTANT_COMPOSITE_REPLICATE_EXT);
  }

  private OpTable readSet(Instruction user) {
    int id = user.id();
    if (module.binary.meanings[id] instanceof OpTable known) {
      return known;
    }
    Instruction in = user.definitionOf(id);
    String name = in.is(CoreOpcode.EXT_INST_IMPORT) ? in.from(1).string() : "";
    if (name.isEmpty()) {
      throw user.error("id " + id + " is not an instruction set");
    }
    OpTable table = sets.computeIfAbsent(name, OpTable::new);
    module.binary.meanings[id] = table;
    return table;
  }
}
