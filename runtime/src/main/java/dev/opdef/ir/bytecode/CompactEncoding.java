package dev.opdef.ir.bytecode;

/**
 * The encoding of a type or an attribute in bytecode. It is generated, unless {@code @Compact}
 * names one.
 *
 * @param <T> the type or attribute
 */
public interface CompactEncoding<T> {
  /**
   * Writes one of the codes, as an unsigned number, and then the fields. To write nothing at all
   * leaves the value to its text.
   */
  void write(FieldWriter out, T value);

  /** Reads the fields that follow a code. */
  T read(FieldReader in, int code);
}
