package dev.opdef.spirv.internal.eval;

import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.Refusal;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.constant.CompositeAttribute;
import dev.opdef.spirv.constant.NullAttribute;
import dev.opdef.spirv.constant.ReplicatedAttribute;
import dev.opdef.spirv.constant.UndefAttribute;
import dev.opdef.spirv.eval.Aggregate;
import dev.opdef.spirv.eval.Pointer;
import dev.opdef.spirv.internal.ConstantValues;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.type.AnyCooperativeMatrixType;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.CompositeType;
import dev.opdef.spirv.type.Extent;
import dev.opdef.spirv.type.MatrixType;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.RuntimeArrayType;
import dev.opdef.spirv.type.SpirvType;
import dev.opdef.spirv.type.StructType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Makes the data of constants, of undefined values and of composites. */
public final class ConstantData {
  /** For the inputs of a run, which stand in no module. */
  public static final ConstantData DETACHED =
      new ConstantData(
          name -> {
            throw new IllegalArgumentException("the value of " + name + " is not known here");
          });

  private final Function<SymbolRefAttribute, Datum> symbols;

  private ConstantData(Function<SymbolRefAttribute, Datum> symbols) {
    this.symbols = symbols;
  }

  /** Returns a maker that knows the specialization constants which an op sees. */
  public static ConstantData at(Operation op, Evaluation run) {
    return new ConstantData(name -> SymbolData.of(op, name, run));
  }

  /**
   * Returns the datum that an attribute spells. Beyond what a constant may be, a builtin tensor may
   * stand for any nest of numbers.
   */
  public Datum of(Attribute value, Type type) {
    if (value instanceof SymbolRefAttribute name) {
      return symbols.apply(name);
    } else if (value instanceof NullAttribute) {
      return zero(type);
    } else if (value instanceof UndefAttribute) {
      return undefined(type);
    } else if (value instanceof ReplicatedAttribute replicated) {
      return replicated(replicated.part(), type);
    } else if (value instanceof CompositeAttribute composite) {
      return of(composite.parts(), type);
    } else if (value instanceof ArrayAttribute list) {
      return ofList(list.elements(), type);
    }
    return nested(Tensor.of(value), type);
  }

  /** Returns the composite whose parts some attributes spell. */
  Datum ofList(List<Attribute> values, Type type) {
    long count =
        type instanceof AnyCooperativeMatrixType
            ? 1
            : CompositeType.partCountOf(type).orElse(values.size());
    if (!CompositeType.isComposite(type) || count != values.size()) {
      throw new IllegalArgumentException(
          "expected a value of '" + type + "', but got a list of " + values.size());
    }
    List<Datum> parts = new ArrayList<>();
    for (Attribute value : values) {
      Type partType = partType(type, parts.size());
      Datum part = of(value, partType);
      if (!part.fits(partType)) {
        throw new IllegalArgumentException(
            "expected a value of '" + partType + "', but got " + part);
      }
      parts.add(part);
    }
    return composite(parts, type);
  }

  /**
   * Shares a tensor's elements among the parts of arrays and matrices, or a struct's only member.
   */
  private Datum nested(Tensor numbers, Type type) {
    if (type instanceof StructType struct && struct.members().size() == 1) {
      return Aggregate.of(nested(numbers, struct.partType(0)));
    }
    if (!(type instanceof ArrayType
            || type instanceof RuntimeArrayType
            || type instanceof MatrixType)
        || numbers.rank() == 0) {
      return numbers;
    }
    int count = Math.toIntExact(CompositeType.partCountOf(type).orElse(numbers.dim(0)));
    Type part = partType(type, 0);
    if (count == 0 || numbers.size() % count != 0) {
      return count == 0 ? Aggregate.of() : numbers;
    }
    // A constant's tensor may have any shape that has enough elements.
    Tensor rows =
        numbers.dim(0) == count
            ? numbers
            : numbers.reshape(Shape.of(count, numbers.size() / count));
    return numbers.isSplat()
        ? Aggregate.replicated(count, slice(rows, 0, part))
        : Aggregate.of(IntStream.range(0, count).mapToObj(i -> slice(rows, i, part)).toList());
  }

  private Datum slice(Tensor rows, int index, Type type) {
    Tensor numbers = (Tensor) PartData.get(rows, index);
    if (SpirvType.isScalar(type)) {
      return numbers.size() == 1 ? numbers.reshape(Shape.of()) : numbers;
    }
    return nested(numbers.rank() == 0 ? numbers.reshape(Shape.of(1)) : numbers, type);
  }

  /** Returns a composite whose parts, or whose parts' parts, all have one value. */
  public Datum replicated(Attribute value, Type type) {
    Type part = partType(type, 0);
    return replicated(
        ConstantValues.isReplicatedFurther(value, part) ? replicated(value, part) : of(value, part),
        type);
  }

  /** Returns a composite whose parts are all one datum. */
  public Datum replicated(Datum part, Type type) {
    if (type instanceof ShapedType shaped) {
      Tensor slice = (Tensor) Absent.require(part);
      return shapeOf(shaped)
          .<Datum>map(shape -> slice.gather(shape, i -> i % slice.size()))
          .orElse(Absent.UNDEFINED);
    }
    OptionalLong count =
        type instanceof ArrayType array
            ? OptionalLong.of(sizeOf(array.length()))
            : CompositeType.partCountOf(type);
    if (count.orElse(0) > Integer.MAX_VALUE) {
      throw Refusal.invalid(
          "an array is limited to %s elements, but one is '%s'", Integer.MAX_VALUE, type);
    }
    return count.isPresent()
        ? Aggregate.replicated((int) count.getAsLong(), part)
        : Absent.UNDEFINED;
  }

  /** Returns the composite of some parts, as {@code spirv.CompositeConstruct} takes them. */
  public Datum composite(List<Datum> parts, Type type) {
    if (type instanceof AnyCooperativeMatrixType) {
      return replicated(parts.get(0), type);
    } else if (!(type instanceof ShapedType)) {
      return Aggregate.of(parts);
    }
    Tensor all = PartData.joined(parts);
    if (Components.isVector(type)) {
      return all;
    }
    LongStream slice = Arrays.stream(((Tensor) parts.get(0)).shape().toArray());
    return all.reshape(Shape.of(LongStream.concat(LongStream.of(parts.size()), slice).toArray()));
  }

  /** Returns a value none of whose numbers can be read. */
  public Datum undefined(Type type) {
    return filled(
        type,
        leaf -> SpirvType.isScalar(leaf) ? Tensor.undefined(leaf, Shape.of()) : Absent.UNDEFINED);
  }

  private Datum zero(Type type) {
    return filled(
        type,
        leaf -> {
          if (SpirvType.isScalar(leaf)) {
            return TensorBuffer.zeros(leaf, Shape.of()).finish();
          }
          return leaf instanceof PointerType ? Pointer.NULL : new Absent("a null '" + leaf + "'");
        });
  }

  private Datum filled(Type type, Function<Type, Datum> leaves) {
    if (type instanceof StructType struct) {
      return Aggregate.of(struct.memberTypes().stream().map(each -> filled(each, leaves)).toList());
    } else if (type instanceof ShapedType shaped) {
      return replicated(leaves.apply(shaped.elementType()), type);
    }
    return type instanceof CompositeType composite
        ? replicated(filled(composite.partType(0), leaves), type)
        : leaves.apply(type);
  }

  private Optional<Shape> shapeOf(ShapedType type) {
    return type instanceof AnyCooperativeMatrixType matrix
        ? Optional.of(Shape.of(matrix.size().stream().mapToLong(this::sizeOf).toArray()))
        : Optional.of(type.shape()).filter(Shape::isStatic);
  }

  private long sizeOf(Extent extent) {
    long size =
        extent.constant() instanceof SymbolRefAttribute name
            ? ((Tensor) symbols.apply(name)).longAt(0)
            : extent.value().orElseThrow();
    if (size <= 0) {
      throw Undefined.because("the size %s is %s", extent.constant(), size);
    }
    return size;
  }

  private static Type partType(Type type, int index) {
    return CompositeType.partTypeOf(type, index)
        .orElseThrow(() -> new IllegalArgumentException("'" + type + "' has no parts"));
  }
}
