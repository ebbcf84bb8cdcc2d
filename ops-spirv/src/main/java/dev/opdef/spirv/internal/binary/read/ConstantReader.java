package dev.opdef.spirv.internal.binary.read;

import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.attribute.TypeAttribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.constant.ReplicatedAttribute;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.internal.ConstantValues;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.spirv.type.CompositeType;
import dev.opdef.spirv.type.SpirvType;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Reads each constant when it is first needed, and turns any id outside functions into an
 * attribute.
 */
final class ConstantReader {
  /**
   * A constant that has been read.
   *
   * @param value its value, which has no type of its own if it is a list
   * @param type its type
   * @param size how many numbers its text holds
   * @param height how deep its parts nest
   */
  record Constant(Attribute value, Type type, long size, int height) {
    private Constant(Attribute value, Type type) {
      this(value, type, 1, 1);
    }

    /** Returns the value in a form that has a type, and that is dense if it is a tensor's. */
    Attribute typed() {
      if (value instanceof ArrayAttribute parts) {
        return SpirvAttributes.composite(parts, type);
      }
      if (value instanceof ReplicatedAttribute replicated
          && type instanceof ArmTensorType tensor
          && tensor.shape().isStatic()) {
        return splatValue(replicated.part())
            .<Attribute>map(element -> DenseElementsAttribute.splat(tensor, element))
            .orElse(value);
      }
      return value;
    }
  }

  private final ModuleReader module;
  private final BitSet used = new BitSet();
  private long budget;
  private int depth;

  ConstantReader(ModuleReader module) {
    this.module = module;
    budget =
        Math.max(
            ReadLimits.MIN_CONSTANT_BUDGET,
            (long) ReadLimits.CONSTANTS_PER_WORD * module.binary.words.length);
  }

  /** Returns a constant's value, a reference to a symbol, a string or a type. */
  Attribute attribute(int id, Instruction user) {
    if (module.binary.meanings[id] instanceof Constant known) {
      return known.typed();
    }
    if (module.binary.meanings[id] instanceof Value<?>) {
      throw user.error("id " + id + " must be a constant");
    }
    if (module.index.types.get(id)) {
      return TypeAttribute.of(module.types.get(id, user));
    }
    Instruction in = user.definitionOf(id);
    if (SymbolKind.of(in.opcode()).isPresent()) {
      return SymbolRefAttribute.of(module.symbols.use(id, user));
    }
    if (in.is(CoreOpcode.STRING)) {
      return StringAttribute.of(in.from(1).string());
    }
    return get(id, user).typed();
  }

  List<Attribute> remainingAttributes(Instruction in) {
    List<Attribute> attributes = new ArrayList<>();
    while (in.hasMore()) {
      attributes.add(attribute(in.id(), in));
    }
    return attributes;
  }

  Constant get(int id, Instruction user) {
    if (module.binary.meanings[id] instanceof Constant known) {
      return known;
    }
    Instruction in = user.definitionOf(id);
    if (!isConstant(in)) {
      throw user.error(
          "id " + id + " must be a plain constant, but is an " + in.opcode().spelling());
    }
    if (++depth > ReadLimits.MAX_DEPTH) {
      throw in.error("constants nest over " + ReadLimits.MAX_DEPTH + " deep, or in a circle");
    }
    Constant constant;
    try {
      constant = read(in);
    } catch (DiagnosticException e) {
      throw in.locate(e);
    }
    depth--;
    in.finish();
    module.binary.meanings[id] = constant;
    return constant;
  }

  static boolean isConstant(Instruction in) {
    return switch (in.opcode()) {
      case UNDEF,
          CONSTANT,
          CONSTANT_TRUE,
          CONSTANT_FALSE,
          CONSTANT_NULL,
          CONSTANT_COMPOSITE,
          CONSTANT_COMPOSITE_REPLICATE_EXT ->
          true;
      default -> false;
    };
  }

  private Constant read(Instruction in) {
    Type type = module.types.readData(in);
    in.id();
    return switch (in.opcode()) {
      case UNDEF -> new Constant(SpirvAttributes.undef(type), type);
      case CONSTANT_NULL -> new Constant(zero(type), type);
      case CONSTANT_COMPOSITE -> readComposite(type, in);
      case CONSTANT_COMPOSITE_REPLICATE_EXT -> readReplicated(type, in);
      default -> new Constant(readScalar(type, in), type);
    };
  }

  /** Reads the value of a scalar constant or specialization constant. */
  static TypedAttribute readScalar(Type type, Instruction in) {
    boolean isNumber = in.is(CoreOpcode.CONSTANT) || in.is(CoreOpcode.SPEC_CONSTANT);
    if (!SpirvType.isScalar(type) || isNumber == type.equals(IntegerType.I1)) {
      throw in.error("cannot have the type '" + type + "'");
    }
    if (!isNumber) {
      return IntegerAttribute.of(
          in.is(CoreOpcode.CONSTANT_TRUE) || in.is(CoreOpcode.SPEC_CONSTANT_TRUE));
    }
    int width = type instanceof FloatType real ? real.width() : ((IntegerType) type).width();
    return scalar(type, in.bits(width) & (-1L >>> (Long.SIZE - width)));
  }

  private static TypedAttribute scalar(Type type, long bits) {
    return type instanceof FloatType real
        ? FloatAttribute.ofBits(real, bits)
        : IntegerAttribute.ofBits(type, bits);
  }

  private static Attribute zero(Type type) {
    if (SpirvType.isScalar(type)) {
      return scalar(type, 0);
    }
    return type instanceof ShapedType shaped && shaped.shape().isStatic()
        ? DenseElementsAttribute.splat(shaped, scalar(shaped.elementType(), 0))
        : SpirvAttributes.zero(type);
  }

  private Constant readReplicated(Type type, Instruction in) {
    long parts = CompositeType.partCountOf(type).orElse(0);
    if (parts > ReadLimits.MAX_REPLICATED_PARTS) {
      throw in.error(
          "a replicated constant is limited to "
              + ReadLimits.MAX_REPLICATED_PARTS
              + " parts, but has "
              + parts);
    }
    Constant part = get(in.id(), in);
    Attribute value = part.value();
    if (!(type instanceof ArmTensorType tensor)) {
      requirePart(part, type, 0, in);
      // A value that is replicated twice is written once, as in MLIR.
      if (value instanceof ReplicatedAttribute inner && !(inner.part() instanceof ArrayAttribute)) {
        value = inner.part();
      }
    } else if (!part.type().equals(tensor.elementType())) {
      requirePart(part, type, 0, in);
    }
    return new Constant(
        SpirvAttributes.replicated(value, type), type, part.size(), part.height() + 1);
  }

  private static Constant requirePart(Constant part, Type composite, int index, Instruction in) {
    if (!CompositeType.partTypeOf(composite, index).equals(Optional.of(part.type()))) {
      throw in.error("part " + index + " of '" + composite + "' cannot be '" + part.type() + "'");
    }
    if (part.height() >= ReadLimits.MAX_DEPTH) {
      throw in.error("constants nest over " + ReadLimits.MAX_DEPTH + " deep");
    }
    return part;
  }

  private Constant readComposite(Type type, Instruction in) {
    ConstantValues.verifyPartCount(in.remaining(), type, Diagnostics.unlocated());
    List<Constant> parts = new ArrayList<>(in.remaining());
    while (in.hasMore()) {
      parts.add(requirePart(get(in.id(), in), type, parts.size(), in));
    }
    int height = parts.stream().mapToInt(Constant::height).max().orElse(0) + 1;
    if (type instanceof ShapedType shaped && shaped.shape().isStatic()) {
      List<Attribute> slices = parts.stream().map(Constant::typed).toList();
      if (slices.stream().allMatch(ConstantReader::isDense)) {
        DenseElementsAttribute dense = join(shaped, slices, in);
        return new Constant(dense, type, dense.isSplat() ? 1 : dense.size(), height);
      }
    }
    long size = 1 + parts.stream().mapToLong(Constant::size).sum();
    spend(size, in);
    return new Constant(
        ArrayAttribute.of(parts.stream().map(Constant::value).toList()), type, size, height);
  }

  private static boolean isDense(Attribute value) {
    return value instanceof IntegerAttribute
        || value instanceof FloatAttribute
        || value instanceof DenseElementsAttribute;
  }

  private static Optional<Attribute> splatValue(Attribute value) {
    if (value instanceof ReplicatedAttribute replicated) {
      return splatValue(replicated.part());
    }
    if (value instanceof DenseElementsAttribute dense) {
      return dense.isSplat() ? Optional.of(dense.elementAt(0)) : Optional.empty();
    }
    return isDense(value) ? Optional.of(value) : Optional.empty();
  }

  private DenseElementsAttribute join(ShapedType type, List<Attribute> slices, Instruction in) {
    Optional<Attribute> first = splatValue(slices.get(0));
    if (first.isPresent() && slices.stream().allMatch(slice -> splatValue(slice).equals(first))) {
      return DenseElementsAttribute.splat(type, first.get());
    }
    long count = type.shape().elementCount();
    spend(count, in);
    int sliceSize = (int) (count / slices.size());
    return DenseElementsAttribute.of(
        type,
        new AbstractList<Attribute>() {
          @Override
          public Attribute get(int index) {
            Attribute slice = slices.get(index / sliceSize);
            return slice instanceof DenseElementsAttribute dense
                ? dense.elementAt(index % sliceSize)
                : slice;
          }

          @Override
          public int size() {
            return (int) count;
          }
        });
  }

  /** Counts a constant again for each op that repeats it. */
  void spendOnUse(int id, Constant constant, Instruction user) {
    if (used.get(id)) {
      spend(constant.size() - 1, user);
    }
    used.set(id);
  }

  private void spend(long numbers, Instruction in) {
    budget -= numbers;
    if (budget < 0 || numbers > Integer.MAX_VALUE / Long.BYTES) {
      throw in.error("the constants expand to more numbers than a binary of this size may hold");
    }
  }
}
