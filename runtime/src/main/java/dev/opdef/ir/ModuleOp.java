package dev.opdef.ir;

/** The op at the top of a parsed file: {@code builtin.module}. */
public interface ModuleOp extends Operation {
  /** Returns the block that holds the module's ops. */
  default Block body() {
    return regions().get(0).entry();
  }
}
