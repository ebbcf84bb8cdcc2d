package dev.opdef.ir.internal.bytecode;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The encodings of builtin types, in the order of their codes. */
@SuppressWarnings("EnumOrdinal")
public enum TypeCode {
  INTEGER,
  INDEX,
  FUNCTION,
  BF16,
  F16,
  F32,
  F64,
  F80,
  F128,
  COMPLEX,
  MEMREF,
  MEMREF_IN_SPACE,
  NONE,
  TENSOR,
  ENCODED_TENSOR,
  TUPLE,
  UNRANKED_MEMREF,
  UNRANKED_MEMREF_IN_SPACE,
  UNRANKED_TENSOR,
  VECTOR,
  SCALABLE_VECTOR;

  private static final List<TypeCode> ALL = List.of(values());

  /** Returns the encoding that has a code, or null. */
  public static @Nullable TypeCode of(long code) {
    return code >= 0 && code < ALL.size() ? ALL.get((int) code) : null;
  }

  public int code() {
    return ordinal();
  }
}
