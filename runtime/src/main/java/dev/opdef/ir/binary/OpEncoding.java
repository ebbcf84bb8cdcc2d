package dev.opdef.ir.binary;

import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;

/**
 * A hand-written encoder and decoder, which {@code @Encoding} names.
 *
 * @param <O> the op or family that it serves
 */
public interface OpEncoding<O extends Operation> {
  /** Writes the words that follow the result id. */
  void encode(InstructionWriter out, O op);

  /** Reads the words that follow the result id. */
  void decode(InstructionReader in, OperationState state);
}
