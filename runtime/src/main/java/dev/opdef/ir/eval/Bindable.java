package dev.opdef.ir.eval;

import dev.opdef.ir.type.Type;
import java.util.Optional;

/**
 * An op that stands for data which whoever starts a run can supply, such as weights that are kept
 * apart. A meaning gets them from {@link Evaluation#bound}.
 */
public interface Bindable {
  /** Returns the name under which the data is {@linkplain Evaluator#withBindings bound}. */
  String boundName();

  /** Returns what else its users know it by, such as {@code set 0, binding 1}. */
  default Optional<String> boundPlace() {
    return Optional.empty();
  }

  /** Returns the type that the data must fit. */
  Type boundType();

  /** Returns the type of what that data {@linkplain Datum#referent leads to}, or else its own. */
  default Type shownType() {
    return boundType();
  }
}
