package dev.opdef.spirv.type;

import java.util.Optional;

/**
 * A parameter of a type that is a plain value, or that a specialization constant gives.
 *
 * @param <J> the class of the value
 */
public sealed interface Specializable<J> {
  /**
   * A value that is known.
   *
   * @param <J> its class
   * @param value the value
   */
  record Plain<J>(J value) implements Specializable<J> {}

  /**
   * The value of a specialization constant.
   *
   * @param <J> its class
   * @param symbol the constant's name
   */
  record Named<J>(String symbol) implements Specializable<J> {}

  /** Returns a value that is known. */
  static <J> Specializable<J> of(J value) {
    return new Plain<>(value);
  }

  /** Returns the value of the specialization constant of some name. */
  static <J> Specializable<J> named(String symbol) {
    return new Named<>(symbol);
  }

  /** Returns the value; empty if a specialization constant gives it. */
  default Optional<J> known() {
    return this instanceof Plain<J> plain ? Optional.of(plain.value()) : Optional.empty();
  }
}
