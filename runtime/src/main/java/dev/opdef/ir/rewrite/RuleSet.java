package dev.opdef.ir.rewrite;

import dev.opdef.ir.diagnostic.Suggestions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;

/**
 * The service through which a jar offers rules that stand apart from their ops. The processor
 * generates one for each {@link dev.opdef.dsl.RuleSetDef}.
 */
public interface RuleSet {
  /** Returns the name by which the set is asked for. */
  String name();

  /** Returns the first sentence of the documentation. */
  String summary();

  /** Returns whether the set is applied without being asked for. */
  boolean isAppliedByDefault();

  /** Returns the rules, in the order in which they are tried. */
  List<RewriteRule> rules();

  /**
   * Returns the sets that a class loader finds, sorted by name.
   *
   * @throws IllegalStateException if two have the same name
   */
  static List<RuleSet> installed(ClassLoader loader) {
    Map<String, RuleSet> byName = new TreeMap<>();
    for (RuleSet set : ServiceLoader.load(RuleSet.class, loader)) {
      RuleSet earlier = byName.put(set.name(), set);
      if (earlier != null) {
        throw new IllegalStateException(
            String.format(
                "the rule set '%s' is claimed by both %s and %s",
                set.name(), earlier.getClass().getName(), set.getClass().getName()));
      }
    }
    return List.copyOf(byName.values());
  }

  /**
   * Returns the set of a name.
   *
   * @throws IllegalArgumentException if the loader finds none
   */
  static RuleSet named(ClassLoader loader, String name) {
    List<String> names = new ArrayList<>();
    for (RuleSet set : installed(loader)) {
      if (set.name().equals(name)) {
        return set;
      }
      names.add(set.name());
    }
    throw new IllegalArgumentException(
        "no rule set is named '" + name + "'" + Suggestions.didYouMean(name, names));
  }
}
