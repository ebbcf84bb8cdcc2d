package dev.opdef.ir.internal.bytecode;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The encodings of builtin attributes and locations, in the order of their codes. */
@SuppressWarnings("EnumOrdinal")
public enum AttributeCode {
  ARRAY,
  DICTIONARY,
  STRING,
  TYPED_STRING,
  FLAT_SYMBOL,
  SYMBOL,
  TYPE,
  UNIT,
  INTEGER,
  FLOAT,
  CALL_SITE,
  FILE_PLACE,
  FUSED,
  FUSED_WITH_METADATA,
  NAME,
  UNKNOWN,
  DENSE_RESOURCE,
  DENSE_ARRAY,
  DENSE_NUMBERS,
  DENSE_STRINGS,
  SPARSE,
  DISTINCT,
  FILE_RANGE;

  private static final List<AttributeCode> ALL = List.of(values());

  /** Returns the encoding that has a code, or null. */
  public static @Nullable AttributeCode of(long code) {
    return code >= 0 && code < ALL.size() ? ALL.get((int) code) : null;
  }

  public int code() {
    return ordinal();
  }
}
