package dev.opdef.ir.internal.text;

import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.attribute.TypeAttribute;
import dev.opdef.ir.internal.number.Integers;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.TupleType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** Makes random builtin types and attributes. */
final class RandomValues {
  private static final List<FloatType> FLOATS = List.of(FloatType.values());

  private final Random random;

  RandomValues(Random random) {
    this.random = random;
  }

  Attribute attribute(int depth) {
    return switch (random.nextInt(depth > 0 ? 11 : 7)) {
      case 0, 1 -> number(scalarType());
      case 2 -> StringAttribute.of(string());
      case 3 -> SymbolRefAttribute.of(string(), string());
      case 4 -> DenseArrayAttribute.ofLongs(random.longs(random.nextInt(4)).toArray());
      case 5, 6 -> dense();
      case 7 -> ArrayAttribute.of(several(() -> attribute(depth - 1)));
      case 8 ->
          DictionaryAttribute.EMPTY
              .with("k" + string(), attribute(depth - 1))
              .with("l", attribute(depth - 1));
      case 9 -> location(depth - 1);
      default -> TypeAttribute.of(type(depth - 1));
    };
  }

  private Type type(int depth) {
    return switch (random.nextInt(depth > 0 ? 7 : 4)) {
      case 0 -> scalarType();
      case 1 -> TensorType.unranked(scalarType());
      case 2 ->
          VectorType.scalable(
              Shape.of(2, 3), scalarType(), random.nextBoolean(), random.nextBoolean());
      case 3 -> MemRefType.of(Shape.dynamic(random.nextInt(3)), scalarType());
      case 4 ->
          TensorType.of(scalarType(), random.nextInt(9), Shape.DYNAMIC)
              .withEncoding(attribute(depth - 1));
      case 5 -> TupleType.of(several(() -> type(depth - 1)));
      default -> FunctionType.of(several(() -> type(depth - 1)), several(() -> type(depth - 1)));
    };
  }

  private Location location(int depth) {
    return switch (random.nextInt(depth > 0 ? 5 : 2)) {
      case 0 -> Location.UNKNOWN;
      case 1 ->
          Location.range(
              string(), random.nextInt(3), random.nextInt(3), random.nextInt(3), random.nextInt());
      case 2 -> Location.name(string(), location(depth - 1));
      case 3 -> Location.callSite(location(depth - 1), location(depth - 1));
      default -> Location.fused(several(() -> location(depth - 1)));
    };
  }

  private Type scalarType() {
    int width = random.nextBoolean() ? 1 << random.nextInt(7) : 1 + random.nextInt(140);
    return switch (random.nextInt(6)) {
      case 0 -> IntegerType.signless(width);
      case 1 -> IntegerType.signed(width);
      case 2 -> IntegerType.unsigned(width);
      case 3 -> IndexType.INDEX;
      default -> FLOATS.get(random.nextInt(FLOATS.size()));
    };
  }

  /** Returns a number with random bits. */
  Attribute number(Type type) {
    if (type instanceof FloatType floatType) {
      return FloatAttribute.ofBits(floatType, new BigInteger(floatType.width(), random));
    }
    return IntegerAttribute.of(
        type, Integers.extend(type, new BigInteger(Integers.width(type), random)));
  }

  private Attribute dense() {
    TensorType type =
        TensorType.of(scalarType(), random.nextInt(3), random.nextInt(8) == 0 ? 60 : 2);
    List<Attribute> elements = new ArrayList<>();
    for (int i = 0; i < type.shape().elementCount(); i++) {
      elements.add(number(type.elementType()));
    }
    return DenseElementsAttribute.of(type, elements);
  }

  private String string() {
    byte[] bytes = new byte[random.nextInt(6)];
    random.nextBytes(bytes);
    return StringAttribute.of(bytes).value();
  }

  private <T> List<T> several(Supplier<T> element) {
    List<T> list = new ArrayList<>();
    for (int i = random.nextInt(4); i > 0; i--) {
      list.add(element.get());
    }
    return list;
  }
}
