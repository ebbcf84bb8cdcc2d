package dev.opdef.spirv.internal;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.DenseResourceAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.constant.CompositeAttribute;
import dev.opdef.spirv.constant.ConstantAttribute;
import dev.opdef.spirv.constant.ConstantSymbolOp;
import dev.opdef.spirv.constant.ReplicatedAttribute;
import dev.opdef.spirv.type.AnyCooperativeMatrixType;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.CompositeType;
import dev.opdef.spirv.type.StructType;
import java.math.BigInteger;
import java.util.Optional;
import java.util.Set;

/** Checks that an attribute is a constant of some type. */
public final class ConstantValues {
  private ConstantValues() {}

  /** Checks a constant, or the name of a specialization constant, that {@code user} has. */
  public static void verify(Attribute value, Type type, Operation user, Symbols symbols) {
    Diagnostics out = Diagnostics.of(user);
    if (!(value instanceof SymbolRefAttribute name)) {
      verify(value, type, out);
    } else if (symbols.resolve(user, name).orElse(null) instanceof ConstantSymbolOp constant) {
      out.require(
          constant.type().equals(type), "needs '%s', but %s is '%s'", type, name, constant.type());
    } else {
      throw out.error("expected " + name + " to be a specialization constant");
    }
  }

  /** Checks a constant that names no symbol. */
  public static void verify(Attribute value, Type type, Diagnostics out) {
    if (value instanceof ArrayAttribute list) {
      verifyPartCount(list.elements().size(), type, out);
      for (int i = 0; i < list.elements().size(); i++) {
        verify(list.elements().get(i), partType(type, i, out), out);
      }
    } else if (!isTypedConstant(value)) {
      throw out.error("cannot have attribute: " + value);
    } else if (typeOf(value).orElseThrow() instanceof TensorType tensor) {
      verifyNestedArrays(tensor, type, out);
    } else {
      Type own = typeOf(value).orElseThrow();
      out.require(
          own.equals(type), "result type ('%s') does not match value type ('%s')", type, own);
      if (value instanceof CompositeAttribute composite) {
        verify(composite.parts(), type, out);
      } else if (value instanceof ReplicatedAttribute replicated) {
        verifyReplicated(replicated.part(), type, out);
      }
    }
  }

  private static boolean isTypedConstant(Attribute value) {
    return value instanceof IntegerAttribute
        || value instanceof FloatAttribute
        || value instanceof DenseElementsAttribute
        || value instanceof DenseResourceAttribute
        || value instanceof ConstantAttribute;
  }

  /** Returns the type that a value has of its own, which a list does not. */
  public static Optional<Type> typeOf(Attribute value) {
    if (value instanceof ConstantAttribute constant) {
      return Optional.of(constant.type());
    }
    return value instanceof TypedAttribute typed ? Optional.of(typed.type()) : Optional.empty();
  }

  /** A builtin tensor stands for nested arrays that hold as many elements. */
  private static void verifyNestedArrays(TensorType tensor, Type type, Diagnostics out) {
    out.require(
        type instanceof ArrayType,
        "result or element type ('%s') does not match value type ('%s'), must be the same or"
            + " spirv.array",
        type,
        tensor);
    Type element = type;
    BigInteger count = BigInteger.ONE;
    while (element instanceof ArrayType array) {
      count = count.multiply(BigInteger.valueOf(array.partCount().orElse(0)));
      element = array.elementType();
    }
    out.require(
        element.equals(tensor.elementType()),
        "result element type ('%s') does not match value element type ('%s')",
        element,
        tensor.elementType());
    out.require(
        count.equals(BigInteger.valueOf(tensor.shape().elementCount())),
        "result number of elements (%s) does not match value number of elements (%s)",
        count,
        tensor.shape().elementCount());
  }

  /** Checks a value that is repeated for each part of a composite, or for each part's parts. */
  public static void verifyReplicated(Attribute value, Type type, Diagnostics out) {
    Type part = partType(type, 0, out);
    if (type instanceof StructType struct) {
      out.require(Set.copyOf(struct.memberTypes()).size() == 1, "needs members of one type");
    }
    if (isReplicatedFurther(value, part)) {
      verifyReplicated(value, part, out);
    } else {
      verify(value, part, out);
    }
  }

  /** Returns whether a replicated value is that of the parts of {@code part}, not of the whole. */
  public static boolean isReplicatedFurther(Attribute value, Type part) {
    return CompositeType.isComposite(part)
        && typeOf(value)
            .filter(own -> !(own instanceof TensorType) && !own.equals(part))
            .isPresent();
  }

  /** Checks the number of constituents of a composite. */
  public static void verifyPartCount(int found, Type type, Diagnostics out) {
    out.require(CompositeType.isComposite(type), "has a list for '%s', which has no parts", type);
    long wanted =
        type instanceof AnyCooperativeMatrixType
            ? 1
            : CompositeType.partCountOf(type).orElse(found);
    out.require(found == wanted, "has %s part(s) for '%s', which needs %s", found, type, wanted);
  }

  /** Returns the type of a part that must exist. */
  public static Type partType(Type type, int index, Diagnostics out) {
    return CompositeType.partTypeOf(type, index)
        .orElseThrow(() -> out.error("needs a composite type, but has '" + type + "'"));
  }
}
