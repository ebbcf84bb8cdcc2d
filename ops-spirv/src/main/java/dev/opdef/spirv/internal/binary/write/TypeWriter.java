package dev.opdef.spirv.internal.binary.write;

import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Availability;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.internal.binary.FloatEncoding;
import dev.opdef.spirv.internal.binary.HandleEncoding;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.BufferType;
import dev.opdef.spirv.type.CooperativeMatrixType;
import dev.opdef.spirv.type.Extent;
import dev.opdef.spirv.type.HandleType;
import dev.opdef.spirv.type.ImageType;
import dev.opdef.spirv.type.MatrixType;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.RuntimeArrayType;
import dev.opdef.spirv.type.SampledImageType;
import dev.opdef.spirv.type.SpirvType;
import dev.opdef.spirv.type.StructMember;
import dev.opdef.spirv.type.StructType;
import dev.opdef.spirv.type.TypeDecorations;
import dev.opdef.spirv.type.UntypedPointerType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes each type when it is first used. Types that have the same words, as i32 and ui32, are one.
 */
final class TypeWriter {
  private static final Availability FORWARD_POINTER =
      Availability.of(Capability.ADDRESSES, Capability.PHYSICAL_STORAGE_BUFFER_ADDRESSES);

  private final ModuleWriter module;
  private final Type arrayLengthType;
  private final Map<Type, Integer> ids = new HashMap<>();

  /** The pointers whose pointee is being written, each with its id if that had to be announced. */
  private final Map<PointerType, Integer> openPointers = new HashMap<>();

  private @Nullable Type lastType;
  private int lastId;

  TypeWriter(ModuleWriter module, Type arrayLengthType) {
    this.module = module;
    this.arrayLengthType = arrayLengthType;
  }

  /** Returns the id of a type; {@code none} is void. */
  int id(Type type) {
    if (type != lastType) {
      Integer known = ids.get(type);
      int id = known != null ? known : write(type);
      ids.put(type, id);
      lastType = type;
      lastId = id;
    }
    return lastId;
  }

  int graphId(FunctionType type) {
    Draft draft = module.draft().add(type.inputs().size());
    type.inputs().forEach(draft::type);
    type.results().forEach(draft::type);
    return draft.intern(CoreOpcode.TYPE_GRAPH_ARM, 0);
  }

  private int write(Type type) {
    Draft draft = module.draft();
    if (type == NoneType.NONE) {
      return draft.intern(CoreOpcode.TYPE_VOID, 0);
    }
    if (type instanceof FunctionType function && function.results().size() <= 1) {
      draft.type(function.results().isEmpty() ? NoneType.NONE : function.results().get(0));
      function.inputs().forEach(draft::type);
      return draft.intern(CoreOpcode.TYPE_FUNCTION, 0);
    }
    if (!SpirvType.accepts(type)) {
      throw module.error("uses the type '" + type + "', which SPIR-V does not have");
    }
    module.needs.addType(type, module.focus());
    module.blocks.noteType(type);
    if (type instanceof PointerType pointer) {
      return writePointer(pointer);
    }
    if (type instanceof StructType struct) {
      return writeStruct(struct);
    }
    if (type instanceof ArrayType array) {
      return writeArray(array);
    }
    if (type instanceof RuntimeArrayType array) {
      return intern(
          draft.addType(array.elementType()),
          CoreOpcode.TYPE_RUNTIME_ARRAY,
          array.decorations(),
          0);
    }
    if (type instanceof UntypedPointerType pointer) {
      draft.add(SpirvAttributes.storageClassKind(), pointer.storageClass());
      return intern(draft, CoreOpcode.TYPE_UNTYPED_POINTER_KHR, pointer.decorations(), 0);
    }
    CoreOpcode opcode =
        type instanceof SpirvType ? addDialectType(type, draft) : addBuiltin(type, draft);
    return draft.intern(opcode, 0);
  }

  private int intern(Draft draft, CoreOpcode opcode, TypeDecorations decorations, int copy) {
    module.annotations.writeConstantsOf(decorations);
    return draft.intern(
        opcode,
        0,
        Section.GLOBALS,
        List.of(decorations, copy),
        id -> module.annotations.decorateType(id, decorations));
  }

  private static CoreOpcode addBuiltin(Type type, Draft draft) {
    if (type instanceof VectorType vector) {
      draft.addType(vector.elementType()).add((int) vector.dim(0));
      return CoreOpcode.TYPE_VECTOR;
    }
    if (type instanceof FloatType real) {
      draft.add(real.width());
      FloatEncoding.of(real)
          .ifPresent(each -> draft.add(SpirvAttributes.fpEncodingKind(), each.encoding()));
      return CoreOpcode.TYPE_FLOAT;
    }
    IntegerType integer = (IntegerType) type;
    if (integer.width() == 1) {
      return CoreOpcode.TYPE_BOOL;
    }
    draft.add(integer.width()).add(integer.isSigned() ? 1 : 0);
    return CoreOpcode.TYPE_INT;
  }

  private CoreOpcode addDialectType(Type type, Draft draft) {
    if (type instanceof MatrixType matrix) {
      draft.addType(matrix.columnType()).add(matrix.columns());
      return CoreOpcode.TYPE_MATRIX;
    }
    if (type instanceof ImageType image) {
      addImage(image, draft);
      return CoreOpcode.TYPE_IMAGE;
    }
    if (type instanceof SampledImageType sampled) {
      draft.type(sampled.imageType());
      return CoreOpcode.TYPE_SAMPLED_IMAGE;
    }
    if (type instanceof ArmTensorType tensor) {
      addTensor(tensor, draft);
      return CoreOpcode.TYPE_TENSOR_ARM;
    }
    if (type instanceof CooperativeMatrixType matrix) {
      draft
          .addType(matrix.elementType())
          .add(wordId(SpirvAttributes.scopeKind().numberOf(matrix.scope())));
      matrix.size().forEach(size -> draft.constant(size.constant()));
      draft.add(wordId(SpirvAttributes.cooperativeMatrixUseKind().numberOf(matrix.use())));
      return CoreOpcode.TYPE_COOPERATIVE_MATRIX_KHR;
    }
    if (type instanceof BufferType buffer) {
      draft.add(SpirvAttributes.storageClassKind(), buffer.storageClass());
      return CoreOpcode.TYPE_BUFFER_EXT;
    }
    if (type instanceof HandleType handle) {
      return HandleEncoding.of(handle).opcode();
    }
    throw module.error("uses the type '" + type + "', which has no SPIR-V encoding");
  }

  private static void addImage(ImageType image, Draft draft) {
    draft
        .addType(image.sampledType())
        .add(SpirvAttributes.dimKind(), image.dim())
        .add(SpirvAttributes.imageDepthKind(), image.depth())
        .add(SpirvAttributes.imageArrayedKind(), image.arrayed())
        .add(SpirvAttributes.imageSamplingKind(), image.sampling())
        .add(SpirvAttributes.imageSamplerUseKind(), image.samplerUse())
        .add(SpirvAttributes.imageFormatKind(), image.format());
    image.access().ifPresent(access -> draft.add(SpirvAttributes.accessQualifierKind(), access));
  }

  private void addTensor(ArmTensorType tensor, Draft draft) {
    draft.type(tensor.elementType());
    if (!tensor.hasRank()) {
      return;
    }
    int rank = wordId(tensor.rank());
    draft.add(rank);
    if (tensor.shape().isStatic()) {
      long[] sizes = tensor.shape().toArray();
      Type element =
          Arrays.stream(sizes).allMatch(size -> size >>> Integer.SIZE == 0)
              ? IntegerType.I32
              : IntegerType.I64;
      int array =
          intern(
              module.draft().addType(element).add(rank),
              CoreOpcode.TYPE_ARRAY,
              TypeDecorations.NONE,
              0);
      Draft shape = module.draft();
      for (long size : sizes) {
        shape.add(module.constants.scalarId(element, size));
      }
      draft.add(shape.intern(CoreOpcode.CONSTANT_COMPOSITE, array));
    }
  }

  private int wordId(long number) {
    return module.constants.scalarId(IntegerType.I32, number);
  }

  private int writeArray(ArrayType array) {
    Draft draft = module.draft().addType(array.elementType());
    Extent length = array.length();
    if (length.isPlain() && fitsLengthType(length.value().getAsLong())) {
      draft.add(module.constants.scalarId(arrayLengthType, length.value().getAsLong()));
    } else {
      draft.constant(length.constant());
    }
    return intern(draft, CoreOpcode.TYPE_ARRAY, array.decorations(), array.copy());
  }

  private boolean fitsLengthType(long length) {
    IntegerType type = (IntegerType) arrayLengthType;
    return Long.SIZE - Long.numberOfLeadingZeros(length)
        <= type.width() - (type.isSigned() ? 1 : 0);
  }

  /**
   * A pointer that is met again within its own pointee is announced, and declared afterwards. So is
   * any physical pointer to a struct, which keeps validators from taking the pointee for a part of
   * what holds the pointer.
   */
  private int writePointer(PointerType pointer) {
    if (openPointers.putIfAbsent(pointer, 0) != null) {
      int id = announce(pointer);
      openPointers.put(pointer, id);
      return id;
    }
    Draft draft = module.draft().add(SpirvAttributes.storageClassKind(), pointer.storageClass());
    draft.type(pointer.pointeeType());
    int id = Objects.requireNonNull(openPointers.remove(pointer));
    if (id == 0) {
      if (pointer.storageClass() != StorageClass.PHYSICAL_STORAGE_BUFFER
          || !(pointer.pointeeType() instanceof StructType)) {
        return intern(draft, CoreOpcode.TYPE_POINTER, pointer.decorations(), 0);
      }
      id = announce(pointer);
    }
    module.annotations.writeConstantsOf(pointer.decorations());
    draft.define(CoreOpcode.TYPE_POINTER, 0, id, Section.GLOBALS);
    module.annotations.decorateType(id, pointer.decorations());
    return id;
  }

  private int announce(PointerType pointer) {
    module.require(FORWARD_POINTER, () -> " for the type '" + pointer + "'");
    int id = module.newId();
    Draft draft =
        module.draft().add(id).add(SpirvAttributes.storageClassKind(), pointer.storageClass());
    draft.emit(CoreOpcode.TYPE_FORWARD_POINTER, Section.GLOBALS);
    return id;
  }

  private int writeStruct(StructType struct) {
    if (struct.body().isReference()) {
      throw module.error("uses '" + struct + "' outside the struct that it names");
    }
    module.enterDefinition();
    Draft draft = module.draft();
    for (StructMember member : struct.members()) {
      draft.type(member.type());
      module.annotations.writeConstantsOf(member.decorations());
    }
    module.annotations.writeConstantsOf(struct.decorations());
    module.leaveDefinition();
    // A recursive struct has been written by now, on the way through one of its pointers.
    Integer known = ids.get(struct);
    if (known != null) {
      return known;
    }
    int id = module.newId();
    draft.define(CoreOpcode.TYPE_STRUCT, 0, id, Section.GLOBALS);
    module.annotations.annotateStruct(id, struct);
    return id;
  }
}
