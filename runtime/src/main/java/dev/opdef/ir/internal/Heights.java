package dev.opdef.ir.internal;

import dev.opdef.ir.attribute.AffineExpression;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.OpaqueAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.TypeAttribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.kind.EnumAttribute;
import dev.opdef.ir.spi.Nested;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** How many levels of nesting the text of a type, an attribute or a location takes at least. */
public final class Heights {
  /** A signature or a dictionary is put around what was read, which may be at the limit itself. */
  private static final int MAX_WRAPPED = Limits.MAX_NESTING + 4;

  /** A difference is held as a sum and a product. */
  public static final int MAX_FORMULA_DEPTH = 2 * Limits.MAX_NESTING;

  private Heights() {}

  /**
   * Returns the height of what holds two parts, each of which may be a collection or absent.
   *
   * @throws IllegalArgumentException if it is past the limit
   */
  public static int above(@Nullable Object first, @Nullable Object second) {
    return checked(Math.max(of(first), of(second)) + 1, Limits.MAX_NESTING);
  }

  /** As {@link #above}, for what an op's syntax may make without spelling it. */
  public static int wrapping(@Nullable Object first, @Nullable Object second) {
    return checked(Math.max(of(first), of(second)) + 1, MAX_WRAPPED);
  }

  /** Returns whether the generic form can put a signature around a type. */
  public static boolean canBeWrapped(Type type) {
    return !(type instanceof Nested nested) || Nested.heightOf(nested) < MAX_WRAPPED;
  }

  /** Returns whether the generic form can put a dictionary around an attribute. */
  public static boolean canBeWrapped(@Nullable Attribute attribute) {
    return attribute == null || of(attribute) < MAX_WRAPPED;
  }

  /** Refuses a formula that is too deep to be walked. */
  public static void check(AffineExpression formula) {
    check(formula, 1);
  }

  private static void check(AffineExpression formula, int depth) {
    if (depth > MAX_FORMULA_DEPTH) {
      throw new IllegalArgumentException(
          "an affine expression is limited to a depth of " + MAX_FORMULA_DEPTH);
    }
    if (formula instanceof AffineExpression.Binary binary) {
      check(binary.left(), depth + 1);
      check(binary.right(), depth + 1);
    }
  }

  /** Returns the height of a value, or the greatest in a collection. A plain number has none. */
  public static int of(@Nullable Object value) {
    return value instanceof Nested nested ? Nested.heightOf(nested) : ofOther(value);
  }

  private static int ofOther(@Nullable Object value) {
    if (value == null) {
      return 0;
    }
    // The common classes come first, since a test for an interface is far slower.
    if (value instanceof DenseElementsAttribute dense) {
      return ofHolder(dense.type());
    }
    if (value instanceof IntegerType
        || value instanceof FloatType
        || value instanceof IndexType
        || value instanceof IntegerAttribute
        || value instanceof FloatAttribute
        || value instanceof DenseArrayAttribute
        || value instanceof EnumAttribute) {
      return 1;
    }
    if (value instanceof FixedList<?> parts) {
      return greatestOf(parts);
    }
    if (value instanceof VectorType vector && vector.elementType() instanceof Nested element) {
      return Nested.heightOf(element) + 1;
    }
    if (value instanceof Type) {
      return 1;
    }
    if (value instanceof Collection<?> parts) {
      return greatestOf(FixedList.wrap(parts.toArray()));
    }
    if (value instanceof Attribute attribute) {
      return ofHolder(typeIn(attribute));
    }
    return 0;
  }

  /** Returns the height of an attribute that has a type, which may be left unwritten if scalar. */
  private static int ofHolder(@Nullable Type type) {
    int height = of(type);
    return height > 1 || type instanceof Nested ? height + 1 : 1;
  }

  private static int greatestOf(FixedList<?> parts) {
    int greatest = 0;
    for (int i = 0; i < parts.size(); i++) {
      greatest = Math.max(greatest, of(parts.get(i)));
    }
    return greatest;
  }

  private static @Nullable Type typeIn(Attribute attribute) {
    if (attribute instanceof TypeAttribute held) {
      return held.value();
    }
    if (attribute instanceof StringAttribute string) {
      return string.type();
    }
    if (attribute instanceof OpaqueAttribute opaque) {
      return opaque.type();
    }
    return attribute instanceof TypedAttribute typed ? typed.type() : null;
  }

  private static int checked(int height, int limit) {
    if (height > limit) {
      throw new TooDeepException();
    }
    return height;
  }
}
