package dev.opdef.core;

import dev.opdef.ir.Operation;

/** A call or a function that decides for itself whether it may be inlined. */
public interface ConditionallyInlinable {
  /** Returns whether the body of {@code callee} may take the place of {@code call}. */
  boolean mayInline(Operation call, FunctionLikeOp callee);
}
