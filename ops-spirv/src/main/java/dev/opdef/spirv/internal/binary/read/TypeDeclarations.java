package dev.opdef.spirv.internal.binary.read;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.constant.CompositeAttribute;
import dev.opdef.spirv.constant.ReplicatedAttribute;
import dev.opdef.spirv.enums.CooperativeMatrixUse;
import dev.opdef.spirv.enums.FPEncoding;
import dev.opdef.spirv.enums.Scope;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.internal.binary.FloatEncoding;
import dev.opdef.spirv.internal.binary.HandleEncoding;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.Extent;
import dev.opdef.spirv.type.ImageType;
import dev.opdef.spirv.type.SpirvType;
import dev.opdef.spirv.type.TypeDecorations;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the operands of each kind of type declaration but a struct's. */
final class TypeDeclarations {
  private static final int MAX_TENSOR_RANK = 1 << 10;

  private final ModuleReader module;
  private final Map<ArrayType, Integer> arrayCounts = new HashMap<>();
  private final Map<Integer, Integer> arrayCopies = new HashMap<>();
  private @Nullable Type arrayLengthType;

  TypeDeclarations(ModuleReader module) {
    this.module = module;
  }

  Type arrayLengthType() {
    return arrayLengthType == null ? IntegerType.I32 : arrayLengthType;
  }

  Type read(int id, Instruction in) {
    TypeReader types = module.types;
    Type type =
        switch (in.opcode()) {
          case TYPE_VOID -> NoneType.NONE;
          case TYPE_BOOL -> IntegerType.I1;
          case TYPE_INT -> readInteger(in);
          case TYPE_FLOAT -> readFloat(in);
          case TYPE_VECTOR -> readVector(in);
          case TYPE_MATRIX -> readMatrix(in);
          case TYPE_IMAGE -> readImage(in);
          case TYPE_SAMPLED_IMAGE -> SpirvTypes.sampledImage(read(ImageType.class, "an image", in));
          case TYPE_ARRAY -> readArray(id, in);
          case TYPE_RUNTIME_ARRAY -> SpirvTypes.rtarray(types.read(in), decorations(id));
          case TYPE_POINTER -> readPointer(id, in);
          case TYPE_UNTYPED_POINTER_KHR -> SpirvTypes.untypedPtr(storageClass(in), decorations(id));
          case TYPE_BUFFER_EXT -> SpirvTypes.buffer(storageClass(in));
          case TYPE_FUNCTION -> readFunction(in);
          case TYPE_GRAPH_ARM -> readGraph(in);
          case TYPE_TENSOR_ARM -> readTensor(in);
          case TYPE_COOPERATIVE_MATRIX_KHR -> readCooperativeMatrix(in);
          default ->
              HandleEncoding.ALL.stream()
                  .filter(handle -> in.is(handle.opcode()))
                  .findFirst()
                  .orElseThrow(in::unsupported)
                  .type();
        };
    in.finish();
    return type;
  }

  private TypeDecorations decorations(int id) {
    return module.decorations.ofType(id, 0).get(0);
  }

  private static StorageClass storageClass(Instruction in) {
    return in.value(SpirvAttributes.storageClassKind());
  }

  private <T extends Type> T read(Class<T> kind, String description, Instruction in) {
    Type type = module.types.read(in);
    if (!kind.isInstance(type)) {
      throw in.error("expected " + description + ", but found '" + type + "'");
    }
    return kind.cast(type);
  }

  private static Type readInteger(Instruction in) {
    int width = in.word();
    int signedness = in.word();
    if (width < 8 || width > 64 || Integer.bitCount(width) != 1 || (signedness & ~1) != 0) {
      throw in.error(
          "there is no integer type of width " + width + " and signedness " + signedness);
    }
    return signedness == 0 ? IntegerType.signless(width) : IntegerType.signed(width);
  }

  private static Type readFloat(Instruction in) {
    int width = in.word();
    Stream<FloatType> candidates = Stream.of(FloatType.F16, FloatType.F32, FloatType.F64);
    if (in.hasMore()) {
      FPEncoding encoding = in.value(SpirvAttributes.fpEncodingKind());
      candidates =
          FloatEncoding.ALL.stream()
              .filter(each -> each.encoding() == encoding)
              .map(FloatEncoding::type);
    }
    return candidates
        .filter(type -> type.width() == width)
        .findFirst()
        .orElseThrow(() -> in.error("no float type has this encoding and the width " + width));
  }

  private Type readVector(Instruction in) {
    Type element = module.types.read(in);
    int count = in.word();
    if (!SpirvType.isScalar(element) || count < 2) {
      throw in.error("there is no vector of " + count + " times '" + element + "'");
    }
    return VectorType.of(element, count);
  }

  private Type readMatrix(Instruction in) {
    VectorType column = read(VectorType.class, "a vector", in);
    return SpirvTypes.matrix(in.word(), column);
  }

  private Type readImage(Instruction in) {
    return SpirvTypes.image(
        module.types.read(in),
        in.value(SpirvAttributes.dimKind()),
        in.value(SpirvAttributes.imageDepthKind()),
        in.value(SpirvAttributes.imageArrayedKind()),
        in.value(SpirvAttributes.imageSamplingKind()),
        in.value(SpirvAttributes.imageSamplerUseKind()),
        in.value(SpirvAttributes.imageFormatKind()),
        in.hasMore()
            ? Optional.of(in.value(SpirvAttributes.accessQualifierKind()))
            : Optional.empty());
  }

  private Type readPointer(int id, Instruction in) {
    StorageClass storage = storageClass(in);
    return SpirvTypes.ptr(module.types.read(in), storage, decorations(id));
  }

  private Type readArray(int id, Instruction in) {
    Type element = module.types.read(in);
    ArrayType array = SpirvTypes.array(readLength(in), element, 0, decorations(id));
    if (!module.index.copiesLogically) {
      return array;
    }
    int copy =
        arrayCopies.computeIfAbsent(id, unused -> arrayCounts.merge(array, 1, Integer::sum) - 1);
    return SpirvTypes.array(array.length(), element, copy, array.decorations());
  }

  /** The first length sets the module's usual type, which the text then need not repeat. */
  private Extent readLength(Instruction in) {
    Attribute length = module.constants.attribute(in.id(), in);
    if (!(length instanceof IntegerAttribute number)) {
      return new Extent(length);
    }
    if (arrayLengthType == null) {
      arrayLengthType = number.type();
    }
    long value = unsigned(number);
    if (number.type().equals(arrayLengthType) && value <= Integer.MAX_VALUE) {
      return Extent.of(value);
    }
    IntegerType type = (IntegerType) number.type();
    return new Extent(
        type.isSigned()
            ? number
            : IntegerAttribute.ofBits(IntegerType.unsigned(type.width()), value));
  }

  private static long unsigned(IntegerAttribute number) {
    IntegerType type = (IntegerType) number.type();
    return type.isSigned()
        ? number.longValue()
        : number.longValue() & (-1L >>> (Long.SIZE - type.width()));
  }

  private Type readFunction(Instruction in) {
    Type result = module.types.read(in);
    return FunctionType.of(readRest(in), result == NoneType.NONE ? List.of() : List.of(result));
  }

  private Type readGraph(Instruction in) {
    int inputs = in.word();
    List<Type> all = readRest(in);
    if (inputs < 0 || inputs > all.size()) {
      throw in.error(
          "has " + all.size() + " types for " + Integer.toUnsignedString(inputs) + " inputs");
    }
    return FunctionType.of(all.subList(0, inputs), all.subList(inputs, all.size()));
  }

  private List<Type> readRest(Instruction in) {
    List<Type> types = new ArrayList<>();
    while (in.hasMore()) {
      types.add(module.types.readData(in));
    }
    return types;
  }

  private Type readTensor(Instruction in) {
    Type element = module.types.read(in);
    if (!in.hasMore()) {
      return SpirvTypes.armTensor(Shape.UNRANKED, element);
    }
    long rank = readNumber(in, "a tensor's rank");
    if (rank < 1 || rank > MAX_TENSOR_RANK) {
      throw in.error("a tensor's rank must be 1 to " + MAX_TENSOR_RANK + ", but is " + rank);
    }
    return SpirvTypes.armTensor(
        in.hasMore() ? readShape((int) rank, in) : Shape.dynamic((int) rank), element);
  }

  private Shape readShape(int rank, Instruction in) {
    Attribute shape = module.constants.attribute(in.id(), in);
    List<Attribute> sizes = List.of();
    if (shape instanceof CompositeAttribute composite) {
      sizes = composite.parts().elements();
    } else if (shape instanceof ReplicatedAttribute replicated) {
      sizes = Collections.nCopies(rank, replicated.part());
    }
    if (sizes.size() != rank) {
      throw in.error("a tensor's shape must be a constant array of " + rank + " integers");
    }
    return Shape.of(
        sizes.stream().mapToLong(size -> number(size, "a tensor's size", in)).toArray());
  }

  private Type readCooperativeMatrix(Instruction in) {
    Type element = module.types.read(in);
    Scope scope = in.valueOf(SpirvAttributes.scopeKind(), readNumber(in, "a matrix's scope"));
    Extent rows = new Extent(module.constants.attribute(in.id(), in));
    Extent columns = new Extent(module.constants.attribute(in.id(), in));
    CooperativeMatrixUse use =
        in.valueOf(SpirvAttributes.cooperativeMatrixUseKind(), readNumber(in, "a matrix's use"));
    return SpirvTypes.coopmatrix(List.of(rows, columns), element, scope, use);
  }

  private long readNumber(Instruction in, String what) {
    return number(module.constants.attribute(in.id(), in), what, in);
  }

  private static long number(Attribute constant, String what, Instruction in) {
    if (constant instanceof IntegerAttribute number && unsigned(number) >= 0) {
      return unsigned(number);
    }
    throw in.error(what + " must be a plain constant that is not negative, but is " + constant);
  }
}
