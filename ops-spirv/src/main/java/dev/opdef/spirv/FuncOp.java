package dev.opdef.spirv;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Written;
import dev.opdef.dsl.rewrite.KeepsBlocks;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.spirv.enums.FunctionControl;
import dev.opdef.spirv.internal.syntax.FunctionText;
import java.util.Optional;
import java.util.Set;

/**
 * A function, with at most one result. Its body uses no value from outside, and each of its blocks
 * ends in a branch, in {@code spirv.Return} or {@code spirv.ReturnValue}, or in another terminator.
 *
 * <p>A parameter's decoration is its attribute {@code spirv.decoration}; several stand in the
 * dictionary {@code spirv.decorations}.
 */
@Op(name = "func")
@Group("Module structure")
@InModule
@Syntax(FunctionText.OfFunction.class)
@KeepsBlocks
@Anchor("OpFunction")
@Example(
    """
    spirv.func @identity(%x: f32) -> f32 "Inline" {
      spirv.ReturnValue %x : f32
    }""")
@Example(
    caption = "An entry point's function takes and gives nothing.",
    value =
        """
        spirv.func @main() "None" {
          spirv.Return
        }""")
@Example(
    caption = "With two hints, and a decorated parameter.",
    value =
        """
        spirv.func @first(%p: !spirv.ptr<f32, Function> {spirv.decoration = #spirv.decoration<Restrict>})
            -> f32 "DontInline|Pure" {
          %x = spirv.Load "Function" %p : f32
          spirv.ReturnValue %x : f32
        }""")
@Example(
    caption = "Defined in another module.",
    value =
        """
        spirv.func @scale(f32) -> f32 "None" attributes {
          linkage_attributes = #spirv.linkage_attributes<linkage_name = "scale", linkage_type = <Import>>
        }""")
@Written({
  """
    $sym_name(%argument: TYPE [{...}]?, ...) [-> TYPE]? "bare($function_control)"
    [attributes {[linkage_attributes = $linkage_attributes]?, ...}]? $body""",
  """
    $sym_name(TYPE, ...) [-> TYPE]? "bare($function_control)"
    attributes {linkage_attributes = $linkage_attributes}"""
})
public interface FuncOp extends SpirvOp, FunctionLikeOp {
  /**
   * Hints for the compiler that takes the module, such as {@code Inline}. The text needs {@code
   * "None"} if there are none.
   */
  @Attr
  Set<FunctionControl> functionControl();

  /** How it is imported or exported. */
  @Attr
  Optional<LinkageAttribute> linkageAttributes();

  /** {@code function_type} has at most one result. */
  @Verify
  default void hasOneResultAtMost(Diagnostics out) {
    out.require(functionType().results().size() <= 1, "cannot have more than one result");
  }
}
