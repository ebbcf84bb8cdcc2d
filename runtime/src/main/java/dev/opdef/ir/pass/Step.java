package dev.opdef.ir.pass;

import java.util.List;

/** A part of a {@link Pipeline}. */
sealed interface Step {
  /** The name in a pipeline's text that stands for every op. */
  String ANY = "any";

  /** One pass. */
  record Run(PassName name, Pass.Configured pass) implements Step {}

  /** Steps on the op at hand, which must have that name. */
  record Anchor(String opName, List<Step> steps) implements Step {}

  /** Steps on each op of that name that stands directly in the op at hand. */
  record Nest(String opName, List<Step> steps) implements Step {}

  /** Steps on each outermost op of a kind, which may be the op at hand. */
  record Each(Class<?> kind, List<Step> steps) implements Step {}
}
