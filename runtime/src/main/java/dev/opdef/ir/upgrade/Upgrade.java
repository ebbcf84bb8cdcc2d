package dev.opdef.ir.upgrade;

/** What a {@link dev.opdef.dsl.Retired} form does to an op that has it. */
public interface Upgrade {
  /**
   * Takes the op one step towards today's form, so that it computes the same. It may also be given
   * an op that needs no such step, or is invalid for another reason.
   *
   * @throws dev.opdef.ir.diagnostic.DiagnosticException if the op cannot be upgraded
   */
  void upgrade(EarlierOp op);
}
