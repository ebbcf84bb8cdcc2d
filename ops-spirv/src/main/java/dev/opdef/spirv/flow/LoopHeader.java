package dev.opdef.spirv.flow;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Storage;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.spirv.enums.LoopControl;
import dev.opdef.spirv.internal.syntax.WordsKind;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Starts a loop. */
public interface LoopHeader extends FlowOp {
  /** Hints on unrolling and on what iterations need from each other. */
  @Attr
  Set<LoopControl> loopControl();

  /** The numbers that some hints take, in the order of the hints' bits. */
  @Attr
  @Storage(WordsKind.class)
  Optional<List<Integer>> loopParameters();

  /**
   * {@code loop_parameters} has the numbers that the hints take: one for {@code MaxIterations},
   * say, and none for {@code Unroll}.
   */
  @Verify
  default void hintsHaveTheirNumbers(Diagnostics out) {
    int wanted = loopControl().stream().mapToInt(hint -> hint.parameters().size()).sum();
    int found = loopParameters().map(List::size).orElse(0);
    out.require(found == wanted, "has hints that take %s number(s), but has %s", wanted, found);
  }
}
