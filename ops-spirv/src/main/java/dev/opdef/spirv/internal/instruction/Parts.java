package dev.opdef.spirv.internal.instruction;

import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.type.AnyCooperativeMatrixType;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.CompositeType;
import dev.opdef.spirv.type.CooperativeVectorType;
import dev.opdef.spirv.type.RuntimeArrayType;
import dev.opdef.spirv.type.StructType;
import java.util.List;
import java.util.stream.IntStream;

/** The rules about the parts of composites. */
public final class Parts {
  private Parts() {}

  /** Returns the type that literal indices lead to. */
  public static Type at(Type whole, List<Integer> indices, Diagnostics out) {
    out.require(!indices.isEmpty(), "expected at least one index");
    Type type = whole;
    for (int index : indices) {
      type = part(type, index, out);
    }
    return type;
  }

  /** Returns the type that the indices of an access chain lead to. */
  public static Type reachedBy(Type whole, List<? extends Value<?>> indices, Diagnostics out) {
    Type type = whole;
    for (Value<?> index : indices) {
      long position = 0;
      if (type instanceof StructType) {
        position =
            Constants.integerOf(index)
                .orElseThrow(
                    () ->
                        out.error(
                            "index must be an integer spirv.Constant to access element of spirv.struct"));
      }
      type = part(type, position, out);
    }
    return type;
  }

  private static Type part(Type whole, long index, Diagnostics out) {
    if (!CompositeType.isComposite(whole)) {
      throw out.error("cannot extract from non-composite type '" + whole + "' with index " + index);
    }
    return CompositeType.partTypeOf(whole, index == (int) index ? (int) index : -1)
        .orElseThrow(() -> out.error("index " + index + " out of bounds for '" + whole + "'"));
  }

  /** Checks that values of some types make up a whole. */
  public static void requireFilled(Type whole, List<Type> parts, Diagnostics out) {
    if (Components.isVector(whole)) {
      long count = 0;
      for (Type part : parts) {
        requirePart(Components.like(part, Components.typeOf(whole)), part, out);
        count += Components.countOf(part);
      }
      if (parts.stream().noneMatch(Parts::hasSpecializedLength)) {
        requireCount(CompositeType.partCountOf(whole).orElse(count), count, out);
      }
      return;
    }
    out.require(
        !(whole instanceof RuntimeArrayType), "cannot build '%s', which has no length", whole);
    long count =
        whole instanceof AnyCooperativeMatrixType
            ? 1
            : CompositeType.partCountOf(whole).orElse(parts.size());
    requireCount(count, parts.size(), out);
    for (int i = 0; i < parts.size(); i++) {
      requirePart(part(whole, i, out), parts.get(i), out);
    }
  }

  /** Checks that every part of a whole has one type. */
  public static void requireUniform(Type whole, Type part, Diagnostics out) {
    List<Type> expected =
        whole instanceof StructType struct ? struct.memberTypes() : List.of(part(whole, 0, out));
    expected.forEach(each -> requirePart(each, part, out));
  }

  /** Returns whether a type is a vector whose length is not known before the program runs. */
  public static boolean hasSpecializedLength(Type type) {
    return type instanceof CooperativeVectorType vector && vector.partCount().isEmpty();
  }

  private static void requireCount(long expected, long actual, Diagnostics out) {
    out.require(
        expected == actual,
        "has incorrect number of operands: expected %s, but provided %s",
        expected,
        actual);
  }

  private static void requirePart(Type expected, Type actual, Diagnostics out) {
    out.require(
        expected.equals(actual),
        "operand type mismatch: expected operand type '%s', but provided '%s'",
        expected,
        actual);
  }

  /** Checks that a type is an element, or an array of elements. */
  public static void requireOneOrArrayOf(String role, Type type, Type element, Diagnostics out) {
    out.require(
        element.equals(type instanceof ArrayType array ? array.elementType() : type),
        "%s must be '%s' or an array of it, but is '%s'",
        role,
        element,
        type);
  }

  /** Checks that a member is a struct's last, and a runtime array. */
  public static void requireRuntimeArrayAt(Type whole, int member, Diagnostics out) {
    out.require(
        whole instanceof StructType struct
            && member == struct.members().size() - 1
            && part(whole, member, out) instanceof RuntimeArrayType,
        "member %s must be a runtime array that ends a struct, but the type is '%s'",
        member,
        whole);
  }

  /** Returns whether two types differ only in the names and decorations of arrays and structs. */
  public static boolean matchLogically(Type first, Type second) {
    if (first instanceof ArrayType one && second instanceof ArrayType other) {
      return one.length().equals(other.length())
          && matchLogically(one.elementType(), other.elementType());
    }
    if (first instanceof StructType one && second instanceof StructType other) {
      List<Type> ours = one.memberTypes();
      List<Type> theirs = other.memberTypes();
      return ours.size() == theirs.size()
          && IntStream.range(0, ours.size())
              .allMatch(i -> matchLogically(ours.get(i), theirs.get(i)));
    }
    return first.equals(second);
  }
}
