package dev.opdef.spirv;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.rewrite.KeepsBlocks;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.spirv.enums.FunctionControl;
import dev.opdef.spirv.internal.syntax.FunctionText;
import java.util.Optional;
import java.util.Set;

/**
 * A function, with at most one result. A parameter's decoration is its attribute {@code
 * spirv.decoration}; several stand in the dictionary {@code spirv.decorations}.
 */
@Op(name = "func")
@Group("Module structure")
@InModule
@Syntax(FunctionText.OfFunction.class)
@KeepsBlocks
@Example(
    """
    spirv.func @identity(%x: f32) -> f32 "Inline" {
      spirv.ReturnValue %x : f32
    }""")
public interface FuncOp extends SpirvOp, FunctionLikeOp {
  /** Hints for the compiler that takes the module. */
  @Attr
  Set<FunctionControl> functionControl();

  /** How it is imported or exported. */
  @Attr
  Optional<LinkageAttribute> linkageAttributes();

  /** It has at most one result. */
  @Verify
  default void hasOneResultAtMost(Diagnostics out) {
    out.require(functionType().results().size() <= 1, "cannot have more than one result");
  }
}
