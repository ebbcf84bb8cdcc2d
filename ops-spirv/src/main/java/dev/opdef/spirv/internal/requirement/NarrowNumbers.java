package dev.opdef.spirv.internal.requirement;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.GlobalValueOp;
import dev.opdef.spirv.GlobalVariableOp;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.VariableOp;
import dev.opdef.spirv.availability.Availability;
import dev.opdef.spirv.constant.SpecConstantOperationOp;
import dev.opdef.spirv.constant.YieldOp;
import dev.opdef.spirv.constraint.MovesNarrowValues;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.flow.ConstructOp;
import dev.opdef.spirv.flow.MergeOp;
import dev.opdef.spirv.instruction.Composites;
import dev.opdef.spirv.instruction.Conversions;
import dev.opdef.spirv.instruction.Memory;
import dev.opdef.spirv.internal.Resources;
import dev.opdef.spirv.rule.ModuleConditions;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.spirv.type.CompositeType;
import dev.opdef.spirv.type.ImageType;
import dev.opdef.spirv.type.MatrixType;
import dev.opdef.spirv.type.PointerLikeType;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.SampledImageType;
import dev.opdef.spirv.type.SpirvType;
import dev.opdef.spirv.type.StructMember;
import dev.opdef.spirv.type.StructType;
import dev.opdef.spirv.type.TypeDecorations;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Works out what the uses of 8- and 16-bit numbers need: arithmetic, or only storage. */
final class NarrowNumbers {
  private final Needs needs;
  private final SpirvModuleOp module;

  /** Validators hold only shaders to these rules. */
  private final boolean isShader;

  private final Map<Type, Set<Narrow>> contents = new HashMap<>();

  private final Set<Narrow> present = EnumSet.noneOf(Narrow.class);
  private final Set<Narrow> computed = EnumSet.noneOf(Narrow.class);

  NarrowNumbers(Needs needs, SpirvModuleOp module) {
    this.needs = needs;
    this.module = module;
    isShader = new ModuleConditions.IsShader().holdsFor(module);
  }

  void addType(Type type, Operation op) {
    Narrow.of(type).ifPresent(present::add);
    if (isShader
        && type instanceof PointerType pointer
        && pointer.storageClass() == StorageClass.PHYSICAL_STORAGE_BUFFER) {
      expectStorage(pointer, op);
    }
  }

  /** Vulkan asks for the storage of narrow numbers even of a shader that computes with them. */
  private void expectStorage(PointerType pointer, Operation op) {
    for (Narrow kind : within(pointer.pointeeType())) {
      // The extension for 8 bits knows no BufferBlock, though validators let one pass.
      boolean isUniformByte = kind == Narrow.INT8 && pointer.storageClass() == StorageClass.UNIFORM;
      (isUniformByte ? kind.storing(StorageClass.UNIFORM) : storing(kind, pointer))
          .ifPresent(storage -> needs.add(Availability.of(storage), false, op, keeping(pointer)));
    }
  }

  void addConstant(Type type, Operation op) {
    compute(type, true, op);
  }

  void addUses() {
    if (!present.isEmpty()) {
      module.walk(this::addUse);
    }
  }

  private void addUse(Operation op) {
    if (op instanceof GlobalVariableOp variable) {
      addVariable(variable.type(), op);
    } else if (op instanceof SpecConstantOperationOp operation) {
      addConstant(operation.type(), op);
    } else if (op instanceof VariableOp variable) {
      addVariable(variable.pointer().type(), op);
    } else if (!computed.containsAll(present)
        && !(op instanceof MergeOp
            || op instanceof YieldOp
            || op instanceof ConstructOp
            || op instanceof GlobalValueOp)) {
      addInstruction(op);
    }
  }

  private void addInstruction(Operation op) {
    if (op.has(MovesNarrowValues.class)) {
      if (op instanceof Memory.MemoryAccessOp) {
        Stream.concat(op.operands().stream(), op.results().stream())
            .map(Value::type)
            .filter(NarrowNumbers::isAggregate)
            .forEach(type -> compute(type, true, op));
      }
    } else {
      op.operands().forEach(operand -> compute(operand.type(), true, op));
      boolean makes =
          op instanceof Conversions.NumericCastOp
              || op instanceof Conversions.BitcastOp
              || op instanceof Composites.CompositeConstructOp;
      op.results().forEach(result -> compute(result.type(), makes, op));
      if (op instanceof Conversions.BitcastOp) {
        // Validators take the cast of a pointer for one of the numbers behind it.
        Stream.of(op.operand(0).type(), op.result(0).type())
            .flatMap(type -> partsOf(type).stream())
            .forEach(part -> compute(part, true, op));
      }
    }
  }

  /** Storage alone allows a load or a store of a scalar, a vector or a matrix, but no more. */
  private static boolean isAggregate(Type type) {
    return type instanceof SpirvType && !(type instanceof MatrixType);
  }

  private void addVariable(Type type, Operation op) {
    if (!isShader || !(type instanceof PointerType outer)) {
      return;
    }
    PointerType pointer = outer;
    while (pointer.pointeeType() instanceof PointerType inner) {
      pointer = inner;
    }
    expectStorage(pointer, op);
    for (Narrow kind : within(outer.pointeeType())) {
      Capability[] anyOf =
          Stream.concat(storing(kind, pointer).stream(), Stream.of(kind.arithmetic()))
              .toArray(Capability[]::new);
      needs.require(Availability.of(anyOf), op, keeping(pointer));
    }
  }

  private static Optional<Capability> storing(Narrow kind, PointerType pointer) {
    Type block = Resources.elementOf(pointer.pointeeType());
    TypeDecorations decorations =
        block instanceof StructType struct ? struct.decorations() : TypeDecorations.NONE;
    return switch (pointer.storageClass()) {
      case UNIFORM ->
          kind.storing(
              decorations.has(Decoration.BUFFER_BLOCK)
                  ? StorageClass.STORAGE_BUFFER
                  : StorageClass.UNIFORM);
      case WORKGROUP ->
          kind.storing(StorageClass.WORKGROUP).filter(any -> decorations.has(Decoration.BLOCK));
      default -> kind.storing(pointer.storageClass());
    };
  }

  private static Supplier<String> keeping(PointerType pointer) {
    return () ->
        " for narrow numbers in the storage class "
            + SpirvAttributes.storageClassKind().spellingOf(pointer.storageClass());
  }

  private void compute(Type type, boolean binding, Operation op) {
    if (type instanceof PointerLikeType || computed.containsAll(present)) {
      return;
    }
    for (Narrow kind : within(type)) {
      needs.add(
          Availability.of(kind.arithmetic()),
          binding && isShader,
          op,
          () -> " for the type '" + type + "'");
      if (binding) {
        computed.add(kind);
      }
    }
  }

  private Set<Narrow> within(Type type) {
    Set<Narrow> found = contents.get(type);
    if (found == null) {
      found = EnumSet.noneOf(Narrow.class);
      Narrow.of(type).ifPresent(found::add);
      for (Type part : partsOf(type)) {
        found.addAll(within(part));
      }
      contents.put(type, found);
    }
    return found;
  }

  /** Validators look neither into a tensor nor behind a pointer that is announced. */
  private static List<Type> partsOf(Type type) {
    if (type instanceof StructType struct) {
      return struct.body().members().stream().map(StructMember::type).toList();
    } else if (type instanceof PointerType pointer) {
      boolean announced =
          pointer.storageClass() == StorageClass.PHYSICAL_STORAGE_BUFFER
              && pointer.pointeeType() instanceof StructType;
      return announced ? List.of() : List.of(pointer.pointeeType());
    } else if (type instanceof ShapedType shaped) {
      return shaped instanceof ArmTensorType ? List.of() : List.of(shaped.elementType());
    } else if (type instanceof CompositeType composite) {
      return List.of(composite.partType(0));
    } else if (type instanceof SampledImageType sampled) {
      return List.of(sampled.imageType());
    }
    return type instanceof ImageType image ? List.of(image.sampledType()) : List.of();
  }
}
