package dev.opdef.ir.internal.load;

import dev.opdef.ir.diagnostic.Suggestions;
import dev.opdef.ir.internal.catalog.Dialects;
import dev.opdef.ir.internal.upgrade.Advice;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Explains a name that no op has. */
public final class UnknownOps {
  private UnknownOps() {}

  /** Returns why not even an unregistered op can have a name, or null if one can. */
  public static @Nullable String faultOf(Dialects catalog, String name) {
    if (name.isEmpty()) {
      return "empty operation name is invalid";
    }
    if (name.indexOf(0) >= 0) {
      return "null character not allowed in operation name";
    }
    if (catalog.isComplete(dialectOf(name))) {
      return String.format(
          "unregistered operation '%s' found in dialect ('%s') that does not allow unknown"
              + " operations%s",
          name, dialectOf(name), advice(catalog, name));
    }
    return null;
  }

  /** Returns what follows the error for an unknown name. */
  public static String advice(Dialects catalog, String name) {
    Optional<String> retired =
        Advice.on(catalog.opsOf(dialectOf(name)), rule -> rule.op().equals(name));
    if (retired.isPresent()) {
      return "; it is " + retired.get();
    }
    List<String> known = catalog.opNames();
    String todays = catalog.withTodaysPrefixes(name);
    String ending = todays.substring(todays.indexOf('.') + 1);
    // The right name under another dialect's prefix is nearer than any misspelling.
    List<String> elsewhere = known.stream().filter(each -> each.endsWith("." + ending)).toList();
    return elsewhere.size() == 1 && catalog.isLoaded(dialectOf(name))
        ? "; did you mean '" + elsewhere.get(0) + "'?"
        : Suggestions.didYouMean(todays, known);
  }

  /** Returns what a name has before its first dot. */
  public static String dialectOf(String name) {
    int dot = name.indexOf('.');
    return dot < 0 ? name : name.substring(0, dot);
  }
}
