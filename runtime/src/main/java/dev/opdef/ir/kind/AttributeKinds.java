package dev.opdef.ir.kind;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import java.util.List;

/** The ways in which the language stores plain Java values as attributes. */
public final class AttributeKinds {
  /** {@code true} or {@code false}. */
  public static final AttributeKind<Boolean> BOOLEAN = new IntegerKind.OfBoolean();

  /** Present or absent. */
  public static final AttributeKind<Boolean> UNIT = new UnitKind();

  /** An {@code i8}. */
  public static final AttributeKind<Byte> BYTE = new IntegerKind.OfByte();

  /** An {@code i16}. */
  public static final AttributeKind<Short> SHORT = new IntegerKind.OfShort();

  /** An {@code i32}. */
  public static final AttributeKind<Integer> INT = intOf(IntegerType.I32);

  /** An {@code i64}. */
  public static final AttributeKind<Long> LONG = longOf(IntegerType.I64);

  /** An {@code f32}. */
  public static final AttributeKind<Float> FLOAT = new FloatKind.OfFloat();

  /** An {@code f64}. */
  public static final AttributeKind<Double> DOUBLE = new FloatKind.OfDouble();

  /** A string. */
  public static final AttributeKind<String> STRING = new StringKind(false);

  /** A string that is written {@code @name}. */
  public static final AttributeKind<String> SYMBOL_NAME = new StringKind(true);

  /** A flat reference to a symbol. */
  public static final AttributeKind<String> SYMBOL_USE = new SymbolUseKind();

  /** An {@code array<i32>}, written {@code [1, 2]}. */
  public static final AttributeKind<List<Integer>> INTS = new DenseArrayKind.OfInts();

  /** An {@code array<i64>}, written {@code [1, 2]}. */
  public static final AttributeKind<List<Long>> LONGS = new DenseArrayKind.OfLongs();

  /** An {@code array<i1>}, written {@code [true, false]}. */
  public static final AttributeKind<List<Boolean>> BOOLEANS =
      new DenseListKind<>(IntegerType.I1, BOOLEAN);

  /** An {@code array<i8>}, written {@code [1, 2]}. */
  public static final AttributeKind<List<Byte>> BYTES = new DenseListKind<>(IntegerType.I8, BYTE);

  /** An {@code array<i16>}, written {@code [1, 2]}. */
  public static final AttributeKind<List<Short>> SHORTS =
      new DenseListKind<>(IntegerType.I16, SHORT);

  /** An {@code array<f32>}, written {@code [1.0, 2.0]}. */
  public static final AttributeKind<List<Float>> FLOATS = new DenseListKind<>(FloatType.F32, FLOAT);

  /** An {@code array<f64>}, written {@code [1.0, 2.0]}. */
  public static final AttributeKind<List<Double>> DOUBLES =
      new DenseListKind<>(FloatType.F64, DOUBLE);

  /**
   * {@link #INTS} inside an array, where {@code [1 : i32]} may stand for {@code array<i32: 1>}.
   *
   * @hidden
   */
  public static final AttributeKind<List<Integer>> INNER_INTS =
      new InnerListKind<>(INTS, arrayOf(INT));

  /**
   * {@link #LONGS} inside an array, where {@code [1]} may stand for {@code array<i64: 1>}.
   *
   * @hidden
   */
  public static final AttributeKind<List<Long>> INNER_LONGS =
      new InnerListKind<>(LONGS, arrayOf(LONG));

  private AttributeKinds() {}

  /** Returns the kind of an {@code int} that is stored with an integer or index type. */
  public static AttributeKind<Integer> intOf(Type type) {
    return new IntegerKind.OfInt(type);
  }

  /** Returns the kind of a {@code long} that is stored with an integer or index type. */
  public static AttributeKind<Long> longOf(Type type) {
    return new IntegerKind.OfLong(type);
  }

  /** Returns the kind of an array attribute whose elements are all of one kind. */
  public static <J> AttributeKind<List<J>> arrayOf(AttributeKind<J> element) {
    return new ArrayKind<>(element);
  }

  /**
   * As {@link #arrayOf}, for a native property, whose elements formats spell as their kind does.
   *
   * @hidden
   */
  public static <J> AttributeKind<List<J>> propertyArrayOf(AttributeKind<J> element) {
    return new ArrayKind.OfProperties<>(element);
  }

  /** Returns the kind of a type attribute that holds a type of some class. */
  public static <T extends Type> AttributeKind<T> type(Class<T> typeClass) {
    return new TypeKind<>(typeClass);
  }

  /** Returns the kind of an attribute of some class, which is its own Java value. */
  public static <A extends Attribute> AttributeKind<A> attribute(Class<A> attributeClass) {
    return new PlainKind<>(attributeClass, false);
  }

  /** As {@link #attribute}, for a dialect's attribute that formats spell without its name. */
  public static <A extends Attribute> AttributeKind<A> stripped(Class<A> attributeClass) {
    return new PlainKind<>(attributeClass, true);
  }
}
