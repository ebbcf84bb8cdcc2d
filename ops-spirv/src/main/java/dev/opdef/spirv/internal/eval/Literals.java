package dev.opdef.spirv.internal.eval;

import dev.opdef.ir.eval.DatumType;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.TupleType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.type.CompositeType;
import dev.opdef.spirv.type.SpirvType;
import java.util.Arrays;
import java.util.Collections;
import java.util.Optional;
import java.util.stream.LongStream;

/** The builtin types by whose constants the inputs of a run spell composites. */
public final class Literals {
  /** A tuple has a type for each element, so a longer array of structs is spelled with types. */
  private static final long MAX_TUPLE = 1 << 16;

  private Literals() {}

  /** Returns the type that spells a type of any kind. */
  public static Optional<Type> of(Type type) {
    return type instanceof DatumType own ? own.literalType() : Optional.of(type);
  }

  /** Returns a tensor for a list of numbers or of equal nests of them, and otherwise a tuple. */
  public static Optional<Type> ofList(CompositeType list) {
    Type part = of(list.partType(0)).orElse(NoneType.NONE);
    long count = list.partCount().orElse(Shape.DYNAMIC);
    if (SpirvType.isScalar(part)) {
      return Optional.of(TensorType.of(Shape.of(count), part));
    } else if (part instanceof ShapedType shaped && shaped.hasRank()) {
      long[] sizes =
          LongStream.concat(LongStream.of(count), Arrays.stream(shaped.shape().toArray()))
              .toArray();
      return Optional.of(TensorType.of(Shape.of(sizes), shaped.elementType()));
    }
    return list.partCount().orElse(Long.MAX_VALUE) > MAX_TUPLE
        ? Optional.empty()
        : Optional.of(TupleType.of(Collections.nCopies((int) count, list.partType(0))));
  }
}
