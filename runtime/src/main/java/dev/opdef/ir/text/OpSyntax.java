package dev.opdef.ir.text;

import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;

/**
 * A hand-written parser and printer, which {@code @Syntax} names.
 *
 * @param <O> the op or family that it serves
 */
public interface OpSyntax<O extends Operation> {
  /** Reads what follows the op's name. */
  void parse(OpParser parser, OperationState state);

  /** Writes what follows the op's name, starting with a space if one is wanted. */
  void print(OpPrinter printer, O op);
}
