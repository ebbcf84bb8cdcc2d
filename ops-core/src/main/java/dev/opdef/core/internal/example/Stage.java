package dev.opdef.core.internal.example;

import dev.opdef.ir.Context;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.diagnostic.DiagnosticException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Where the ops of an example are valid. They stand there only while they are checked or rewritten,
 * so that the variants of an example need no frame of their own.
 *
 * @param host an empty region of the op that they need around them; none if a module will do
 */
record Stage(Context context, Optional<Region> host) {
  /**
   * Finds the stage for an example.
   *
   * @throws DiagnosticException if the example is valid nowhere
   */
  static Stage of(ExampleText example, Framer framer, Context context) {
    Optional<Region> host = framer.hostOf(example);
    host.ifPresent(region -> List.copyOf(region.blocks()).forEach(region::remove));
    return new Stage(context, host);
  }

  /** Does some work, which is given the op around the module's ops. */
  <T> T with(ModuleOp module, Function<Operation, T> work) {
    if (host.isEmpty()) {
      return work.apply(module);
    }
    Region home = module.regions().get(0);
    host.get().takeBlocks(home);
    try {
      return work.apply(host.get().parentOp().orElseThrow());
    } finally {
      home.takeBlocks(host.get());
    }
  }
}
