package dev.opdef.ir.type;

import dev.opdef.ir.spi.AbstractParameterized;
import dev.opdef.ir.text.Printer;
import java.util.List;

/** A type that a dialect defines, written {@code !dialect.mnemonic<body>}. */
public interface DialectType extends Type {
  /** Returns the name of the dialect. */
  String dialect();

  /** Returns the name of the type within its dialect. */
  String mnemonic();

  /** Returns the records of one class that stand behind the traits of its declaration. */
  default <R> List<R> rules(Class<R> ruleClass) {
    return this instanceof AbstractParameterized declared
        ? AbstractParameterized.definitionOf(declared).rules(ruleClass)
        : List.of();
  }

  /** Prints what follows the mnemonic, angle brackets included. */
  void printBody(Printer printer);
}
