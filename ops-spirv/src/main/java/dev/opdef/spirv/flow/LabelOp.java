package dev.opdef.spirv.flow;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import java.util.List;
import java.util.Optional;

/** Starts a block, to name it for a merge instruction or to decorate its arguments. */
@Op(name = "Label")
@BytecodeLayout({})
@Format("($name^)? attr-dict")
@Example(
    value =
        """
    spirv.func @pass(%x: f32) -> f32 "None" {
      spirv.Branch ^next(%x : f32)
    ^next(%y: f32):
      spirv.Label {argument_decorations = [{relaxed_precision}]}
      spirv.ReturnValue %y : f32
    }""",
    given = "1.5",
    gives = "1.5")
public interface LabelOp extends FlowOp {
  /** The name, which no other label of the function has. */
  @Attr(name = "name")
  Optional<String> label();

  /** The decorations of each of the block's arguments. */
  @Attr
  Optional<List<DictionaryAttribute>> argumentDecorations();

  /**
   * It is the first op of its block.
   *
   * <p>{@code argument_decorations} has one dictionary for each of the block's arguments.
   */
  @Verify
  default void startsItsBlock(Diagnostics out) {
    out.require(previousOp().isEmpty(), "must be the first op of its block");
    int arguments = parentBlock().orElseThrow().arguments().size();
    out.require(
        argumentDecorations().map(List::size).orElse(arguments) == arguments,
        "must have one dictionary for each of the block's %s argument(s)",
        arguments);
  }

  @Evaluate
  static void pass() {}

  /** It stays first in its block. */
  @Override
  default boolean isPinned() {
    return true;
  }
}
