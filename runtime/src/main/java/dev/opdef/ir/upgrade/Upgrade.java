package dev.opdef.ir.upgrade;

/** What a {@link dev.opdef.dsl.Retired} form does to an op that has it. */
public interface Upgrade {
  /**
   * Takes the op one step towards today's form, so that it computes the same. In a text that has
   * any outdated op of the dialect, it is also given those that need no such step, or are invalid.
   *
   * @throws dev.opdef.ir.diagnostic.DiagnosticException if the op cannot be upgraded
   */
  void upgrade(EarlierOp op);
}
