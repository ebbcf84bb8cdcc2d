package dev.opdef.ir.attribute;

import dev.opdef.ir.text.Printer;

/**
 * An attribute that a dialect defines, written {@code #dialect.mnemonic<body>}. If the body is not
 * in angle brackets, it is written {@code #dialect<mnemonic body>}.
 */
public interface DialectAttribute extends Attribute {
  /** Returns the name of the dialect. */
  String dialect();

  /** Returns the name of the attribute within its dialect. */
  String mnemonic();

  /** Prints what follows the mnemonic, angle brackets included. */
  void printBody(Printer printer);
}
