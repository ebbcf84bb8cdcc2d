package dev.opdef.ir.binary;

/**
 * The words of a type's parameter that has a {@code @Storage}. The class named there implements
 * this too, if the type has an opcode.
 *
 * @param <J> the parameter's Java type
 */
public interface ParameterEncoding<J> {
  /** Writes a value. */
  void encode(InstructionWriter out, J value);

  /** Reads just the words that {@link #encode} has written. */
  J decode(InstructionReader in);

  /**
   * Takes no words of the instruction, since the module says it elsewhere, as it does decorations.
   *
   * @param <J> the parameter's Java type
   * @hidden
   */
  interface Elsewhere<J> extends ParameterEncoding<J> {}
}
