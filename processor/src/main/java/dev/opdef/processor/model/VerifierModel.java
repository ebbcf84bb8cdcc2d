package dev.opdef.processor.model;

/**
 * A {@code @Verify} method.
 *
 * @param symbolsFirst whether {@code Symbols} is its first parameter, not its second
 */
public record VerifierModel(String method, VerifierModel.Phase phase, boolean symbolsFirst) {
  /** When it runs. */
  public enum Phase {
    OP,
    REGIONS,
    SYMBOLS
  }
}
