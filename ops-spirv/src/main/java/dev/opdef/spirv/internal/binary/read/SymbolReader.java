package dev.opdef.spirv.internal.binary.read;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.TypeAttribute;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.SpirvMembers;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.internal.binary.Layout;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.UntypedPointerType;
import java.util.List;

/** Makes the op for an instruction that stands outside functions and becomes a symbol. */
final class SymbolReader {
  private final ModuleReader module;
  private final EntryPointReader entryPoints;

  SymbolReader(ModuleReader module, EntryPointReader entryPoints) {
    this.module = module;
    this.entryPoints = entryPoints;
  }

  Operation read(int id, Instruction in) {
    OperationState state =
        switch (in.opcode()) {
          case FUNCTION -> FunctionReader.read(module, in);
          case GRAPH_ARM -> new GraphReader(module, in).read(entryPoints.nameOf(id).isPresent());
          case SPEC_CONSTANT_OP -> readExpression(in);
          case EXT_INST, EXT_INST_WITH_FORWARD_REFS_KHR -> readExtended(in);
          default -> readData(in);
        };
    state.setAttribute(Symbols.NAME, StringAttribute.of(module.symbols.use(id, in)));
    List<String> names = module.index.annotations.names(id, Annotations.WHOLE);
    if (names.size() > 1) {
      state.setAttribute(Layout.OTHER_NAMES, Layout.NAMES.wrap(names.subList(1, names.size())));
    }
    module.decorations.addToSymbol(id, state);
    return state.create();
  }

  private OperationState readExpression(Instruction in) {
    OperationState state =
        new OperationState(SpirvMembers.specConstantExpressionDefinition(), in.location());
    Block body = state.region(0).addBlock();
    state.set(
        SpirvMembers.specConstantExpressionType(),
        new ValueScope(module, body, false).readOperation(in, body));
    return state;
  }

  private OperationState readExtended(Instruction in) {
    OperationState state =
        new OperationState(SpirvMembers.globalExtInstDefinition(), in.location());
    Type type = module.types.read(in);
    if (type != NoneType.NONE) {
      state.set(SpirvMembers.globalExtInstType(), type);
    }
    module.instructions.readUndeclared(in.from(2), state, null);
    return state;
  }

  private OperationState readData(Instruction in) {
    Type type = module.types.readData(in);
    in.id();
    OperationState state;
    switch (in.opcode()) {
      case VARIABLE, UNTYPED_VARIABLE_KHR -> state = readVariable(type, in);
      case SPEC_CONSTANT_COMPOSITE -> {
        state = typed(SpirvMembers.specConstantCompositeDefinition(), type, in);
        state.set(
            SpirvMembers.specConstantCompositeConstituents(),
            module.constants.remainingAttributes(in));
      }
      case SPEC_CONSTANT_COMPOSITE_REPLICATE_EXT -> {
        state = typed(SpirvMembers.extSpecConstantCompositeReplicateDefinition(), type, in);
        state.set(
            SpirvMembers.extSpecConstantCompositeReplicateConstituent(),
            module.constants.attribute(in.id(), in));
      }
      case CONSTANT_SIZE_OF_EXT -> {
        state = typed(SpirvMembers.extConstantSizeOfDefinition(), type, in);
        state.set(SpirvMembers.extConstantSizeOfDescriptor(), module.types.readData(in));
      }
      default -> {
        state = new OperationState(SpirvMembers.specConstantDefinition(), in.location());
        state.set(SpirvMembers.specConstantDefaultValue(), ConstantReader.readScalar(type, in));
      }
    }
    in.finish();
    return state;
  }

  private static OperationState typed(OpDefinition definition, Type type, Instruction in) {
    OperationState state = new OperationState(definition, in.location());
    state.setAttribute(SpirvMembers.globalVariableType().name(), TypeAttribute.of(type));
    return state;
  }

  private OperationState readVariable(Type type, Instruction in) {
    OperationState state = typed(SpirvMembers.globalVariableDefinition(), type, in);
    StorageClass storage = in.value(SpirvAttributes.storageClassKind());
    boolean untyped = in.is(CoreOpcode.UNTYPED_VARIABLE_KHR);
    boolean agrees =
        untyped
            ? type instanceof UntypedPointerType address && address.storageClass() == storage
            : type instanceof PointerType pointer && pointer.storageClass() == storage;
    if (!agrees) {
      throw in.error("the type '" + type + "' is not a pointer into the variable's storage class");
    }
    if (untyped && in.hasMore()) {
      state.set(SpirvMembers.globalVariableDataType(), module.types.readData(in));
    }
    if (in.hasMore()) {
      state.set(SpirvMembers.globalVariableInitializer(), module.constants.attribute(in.id(), in));
    }
    return state;
  }
}
