package dev.opdef.core;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Body;
import dev.opdef.dsl.EntryArguments;
import dev.opdef.dsl.SymbolName;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.IsolatedFromAbove;
import dev.opdef.dsl.trait.Symbol;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.Optional;

/**
 * A named function, whose arguments are those of its body's first block. {@link Signature} reads
 * and writes the syntax that such ops have in common.
 */
@Symbol
@IsolatedFromAbove
public interface FunctionLikeOp extends Operation {
  /** The name by which other ops refer to it. */
  @Attr
  @SymbolName
  String symName();

  /** The types of the arguments and of the results. */
  @Attr
  FunctionType functionType();

  /** The attributes of each argument. Their names start with that of a dialect. */
  @Attr
  Optional<List<DictionaryAttribute>> argAttrs();

  /** The attributes of each result. Their names start with that of a dialect. */
  @Attr
  Optional<List<DictionaryAttribute>> resAttrs();

  /** What it computes. Without a block, the op only declares something defined elsewhere. */
  @Body
  Region body();

  /** Returns the types of the arguments. */
  @EntryArguments("body")
  default List<Type> argumentTypes() {
    return functionType().inputs();
  }

  /** Returns whether the op has no body. */
  default boolean isDeclaration() {
    return body().isEmpty();
  }

  /**
   * {@code arg_attrs} has one dictionary for each argument, and {@code res_attrs} one for each
   * result. Each name in them has a dialect's prefix.
   */
  @Verify
  default void attributesFitSignature(Diagnostics out) {
    verifyDictionaries(argAttrs(), functionType().inputs().size(), "argument", out);
    verifyDictionaries(resAttrs(), functionType().results().size(), "result", out);
  }

  /** The body's first block takes the arguments that {@code function_type} lists. */
  @Verify
  default void bodyFitsSignature(Diagnostics out) {
    if (isDeclaration()) {
      return;
    }
    List<Type> declared = argumentTypes();
    List<Type> found = body().entry().argumentTypes();
    out.require(
        found.size() == declared.size(),
        "entry block must have %s arguments to match function signature",
        declared.size());
    for (int i = 0; i < found.size(); i++) {
      out.require(
          found.get(i).equals(declared.get(i)),
          "type of entry block argument #%s('%s') must match the type of the corresponding"
              + " argument in function signature('%s')",
          i,
          found.get(i),
          declared.get(i));
    }
  }

  private static void verifyDictionaries(
      Optional<List<DictionaryAttribute>> all, int count, String noun, Diagnostics out) {
    if (all.isEmpty()) {
      return;
    }
    out.require(
        all.get().size() == count,
        "expects %s attribute array to have the same number of elements as the number of"
            + " function %ss, got %s, but expected %s",
        noun,
        noun,
        all.get().size(),
        count);
    for (DictionaryAttribute attributes : all.get()) {
      for (int i = 0; i < attributes.size(); i++) {
        String name = attributes.nameAt(i);
        out.require(
            name.contains("."),
            "%ss may only have dialect attributes, but '%s' has no dialect's prefix",
            noun,
            name);
      }
    }
  }
}
