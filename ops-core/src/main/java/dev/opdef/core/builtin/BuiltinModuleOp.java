package dev.opdef.core.builtin;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Body;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.SymbolName;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.DefaultDialect;
import dev.opdef.dsl.trait.GraphRegions;
import dev.opdef.dsl.trait.IsolatedFromAbove;
import dev.opdef.dsl.trait.NoRegionArguments;
import dev.opdef.dsl.trait.NoTerminator;
import dev.opdef.dsl.trait.SingleBlock;
import dev.opdef.dsl.trait.Symbol;
import dev.opdef.dsl.trait.SymbolTable;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Region;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import java.util.Optional;

/**
 * Holds the functions and other top-level ops of a file. The parser supplies one if the text has
 * none. Modules may nest, and each has its own table of symbols.
 */
@Op(name = "module")
@IsolatedFromAbove
@NoRegionArguments
@SymbolTable
@Symbol
@GraphRegions
@NoTerminator
@SingleBlock
@DefaultDialect("builtin")
@Format("($sym_name^)? attr-dict-with-keyword $bodyRegion")
@Anchor("builtinmodule-moduleop")
@Example(
    """
    module @library attributes {demo.version = 2 : i32} {
      func.func private @square(f32) -> f32
    }""")
public interface BuiltinModuleOp extends ModuleOp {
  /** The name by which ops outside refer to the module. */
  @Attr
  @SymbolName
  Optional<String> symName();

  /** Who may refer to the module: {@code public}, {@code private} or {@code nested}. */
  @Attr
  Optional<String> symVisibility();

  /** The ops, in one block. */
  @Body(name = "bodyRegion", minBlocks = 1, maxBlocks = 1)
  Region bodyRegion();

  /** The name of each further attribute has a dialect's prefix, as {@code demo.version} does. */
  @Verify
  default void attributesBelongToDialects(Diagnostics out) {
    DictionaryAttribute attributes = extraAttributes();
    for (int i = 0; i < attributes.size(); i++) {
      out.require(
          attributes.nameAt(i).contains("."),
          "can only contain attributes with dialect-prefixed names, found: '%s'",
          attributes.nameAt(i));
    }
  }
}
