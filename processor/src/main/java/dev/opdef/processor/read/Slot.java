package dev.opdef.processor.read;

import dev.opdef.processor.read.Hierarchy.Method;
import dev.opdef.processor.report.Place;
import java.util.Optional;

/** A method that declares a member, under the annotation that gives its role. */
record Slot(Method method, Applied role, String name, Place place) {
  /**
   * Returns the most specific text that a method's declarations give for an element of its role.
   */
  static Optional<String> lastGiven(Method method, Applied role, String element) {
    return method.annotations().stream()
        .filter(each -> each.type().equals(role.type()))
        .map(each -> each.string(element))
        .filter(text -> !text.isEmpty())
        .reduce((earlier, later) -> later);
  }
}
