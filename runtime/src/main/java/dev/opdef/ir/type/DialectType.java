package dev.opdef.ir.type;

import dev.opdef.ir.text.Printer;

/** A type that a dialect defines, written {@code !dialect.mnemonic<body>}. */
public interface DialectType extends Type {
  /** Returns the name of the dialect. */
  String dialect();

  /** Returns the name of the type within its dialect. */
  String mnemonic();

  /** Prints what follows the mnemonic, angle brackets included. */
  void printBody(Printer printer);
}
