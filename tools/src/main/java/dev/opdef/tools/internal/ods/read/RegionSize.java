package dev.opdef.tools.internal.ods.read;

import dev.opdef.tools.internal.ods.cpp.Expression;
import java.util.Optional;

/**
 * How many blocks a region's predicate allows.
 *
 * @param exact whether the predicate asks for nothing else
 */
record RegionSize(long min, long max, boolean exact) {
  static RegionSize of(Expression test) {
    long any = Integer.MAX_VALUE;
    Optional<Long> count =
        test.arguments().size() == 2
            ? test.argument(1).number().filter(number -> number >= 0 && number < any)
            : Optional.empty();
    return switch (count.isPresent() ? test.name() : "") {
      case "hasNItems" -> new RegionSize(count.orElseThrow(), count.orElseThrow(), true);
      case "hasNItemsOrMore" -> new RegionSize(count.orElseThrow(), any, true);
      case "hasNItemsOrLess" -> new RegionSize(0, count.orElseThrow(), true);
      default -> new RegionSize(0, any, test.is("true", 0));
    };
  }
}
