package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import dev.opdef.dsl.trait.RangedTypesMatchWith;
import dev.opdef.dsl.trait.TypesMatchWith;
import dev.opdef.processor.model.Ir;
import java.util.Map;
import java.util.Optional;

/**
 * States the rules that derive one member's type from another's by a function of the runtime. Their
 * own summaries are worded for diagnostics, often by MLIR.
 */
final class TypeFunctions {
  private static final Map<ClassName, String> RULES =
      Map.of(
          Ir.in("rule", "SameType"), "{to} has the type of {from}",
          Ir.in("rule", "ElementTypeOf"), "{to} has the element type of {from}",
          Ir.in("rule", "ElementTypeOrSelf"), "{to} has the element type of {from}",
          Ir.in("rule", "BoolOfSameShape"),
              "{to} has the shape of {from}, with `i1` as its element",
          Ir.in("rule", "EachElementOf"),
              "{to} has one value for each element of {from}, of its type");

  private TypeFunctions() {}

  /**
   * Returns the reference's words for a use of a trait, with placeholders, if it is such a rule.
   */
  static Optional<String> ruleOf(Applied use) {
    return use.is(TypesMatchWith.class) || use.is(RangedTypesMatchWith.class)
        ? Optional.ofNullable(RULES.get(ClassName.get(use.typeElement("by"))))
        : Optional.empty();
  }
}
