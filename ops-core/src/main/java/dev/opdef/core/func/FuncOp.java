package dev.opdef.core.func;

import dev.opdef.core.ConditionallyInlinable;
import dev.opdef.core.FunctionLikeOp;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.Unit;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.AutomaticAllocationScope;
import dev.opdef.dsl.trait.DefaultDialect;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostics;
import java.util.Optional;

/**
 * Defines or declares a function. Its body sees only its own arguments: anything else that it needs
 * from outside is named by a symbol.
 */
@Op(name = "func", formerNames = "func")
@AutomaticAllocationScope
@DefaultDialect("func")
@Syntax(dev.opdef.core.internal.FuncSyntax.class)
@Example(
    caption = "A definition, with an attribute on a parameter.",
    value =
        """
        func.func @first(%a: i32, %b: i32 {demo.unused}) -> i32 {
          return %a : i32
        }""",
    given = {"3", "4"},
    gives = "3")
@Example(
    caption = "A declaration, whose parameters have no names.",
    value = "func.func private @log(f32)")
@Example(
    caption = "The other visibilities. `public` is the default, and is for definitions alone.",
    value =
        """
        func.func nested @helper()
        func.func public @main() {
          return
        }""")
@Example(
    caption = "Several results, and attributes on one of them and on the function.",
    value =
        """
        func.func @split(%x: f32) -> (f32 {demo.high}, f32) attributes {no_inline} {
          return %x, %x : f32, f32
        }""")
public interface FuncOp extends FunctionLikeOp, ConditionallyInlinable {
  /**
   * Who may refer to it: {@code public}, which is the default, {@code private} or {@code nested}.
   */
  @Attr
  Optional<String> symVisibility();

  /** Whether the function must not be inlined. */
  @Attr
  @Unit
  boolean noInline();

  @Override
  default boolean mayInline(Operation call, FunctionLikeOp callee) {
    return !noInline();
  }

  /** A function without a body is {@code private} or {@code nested}. */
  @Verify
  default void declarationIsNotPublic(Diagnostics out) {
    out.require(
        !isDeclaration() || !symVisibility().orElse("public").equals("public"),
        "symbol declaration cannot have public visibility; give it a body, or make it 'private'");
  }

  /** To define a function does nothing. Its body runs when it is called. */
  @Evaluate
  static void defineFunction() {}
}
