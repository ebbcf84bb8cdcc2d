package dev.opdef.ir.text;

/**
 * A hand-written parser and printer for a type or attribute, which {@code @Syntax} names.
 *
 * @param <T> the type or attribute
 */
public interface BodySyntax<T> {
  /** Reads what follows the mnemonic. */
  T parse(Parser parser);

  /** Writes what follows the mnemonic. */
  void print(Printer printer, T value);
}
