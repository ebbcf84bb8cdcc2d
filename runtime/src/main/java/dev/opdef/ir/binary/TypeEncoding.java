package dev.opdef.ir.binary;

/**
 * The encoder and decoder of a type. One is generated for a type with an opcode, unless
 * {@code @Encoding} names another.
 *
 * @param <T> the type that it serves
 */
public interface TypeEncoding<T> {
  /** Writes the words that follow the result id. */
  void encode(InstructionWriter out, T type);

  /** Reads the words that follow the result id. */
  T decode(InstructionReader in);
}
