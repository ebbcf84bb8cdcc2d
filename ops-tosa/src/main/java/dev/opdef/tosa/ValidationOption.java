package dev.opdef.tosa;

/** Changes what {@link Validation} checks. */
public enum ValidationOption {
  /**
   * Also checks each op's version, profiles and extensions and the specification's error
   * conditions, and refuses unsigned types: {@code strict-op-spec-alignment}.
   */
  STRICT,
  /**
   * Lets element types pass that no row of the op has: {@code
   * allow-invalid-op-datatype-combinations}.
   */
  ALLOW_INVALID_TYPE_COMBINATIONS,
  /** Also checks the arguments and results of functions: {@code validate-function-signature}. */
  FUNCTION_SIGNATURES
}
