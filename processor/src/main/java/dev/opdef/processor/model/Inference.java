package dev.opdef.processor.model;

import java.util.List;

/** How an op's result types follow from its operands and attributes. */
public sealed interface Inference {
  /** Returns whether it must be told the results' element type. */
  default boolean takesElementType() {
    return false;
  }

  /** From traits and constraints: one step for each result, in an order that works. */
  record ByTraits(List<TypeStep> steps) implements Inference {
    /** Returns whether one of the results is variadic. */
    public boolean givesList() {
      return steps.stream().anyMatch(TypeStep::givesList);
    }
  }

  /** From an {@code @Infer} method. */
  record ByMethod(
      String method,
      boolean takesDiagnostics,
      boolean takesElementType,
      boolean returnsList,
      boolean shapesOnly,
      boolean verified)
      implements Inference {}
}
