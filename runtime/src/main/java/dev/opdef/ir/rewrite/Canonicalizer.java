package dev.opdef.ir.rewrite;

import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Suggestions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Simplifies verified IR until nothing changes. It folds constants, fires laws and rules, erases
 * dead ops and unreachable blocks, and shares and hoists constants.
 *
 * <p>A canonicalizer is immutable, and can be shared between threads. It rewrites the functions of
 * a large module in the common fork-join pool, so a rule must change nothing outside the nearest
 * isolated op.
 */
public final class Canonicalizer {
  private static final int MAX_SUGGESTIONS = 5;

  private final Context context;
  private final boolean usesDeclarations;
  private final List<RuleSet> sets;
  private final Set<String> disabled;
  private final boolean erasesBlocks;
  private final RuleBook book;

  private Canonicalizer(
      Context context,
      boolean usesDeclarations,
      List<RuleSet> sets,
      Set<String> disabled,
      boolean erasesBlocks) {
    this.context = context;
    this.usesDeclarations = usesDeclarations;
    this.sets = List.copyOf(sets);
    this.disabled = Set.copyOf(disabled);
    this.erasesBlocks = erasesBlocks;
    book = new RuleBook(context, usesDeclarations, this.sets, this.disabled);
  }

  /** Returns one with what the ops declare, and the installed sets that apply by default. */
  public static Canonicalizer of(Context context) {
    return of(context, Thread.currentThread().getContextClassLoader());
  }

  /** Returns one with what the ops declare, and a class loader's sets that apply by default. */
  public static Canonicalizer of(Context context, ClassLoader loader) {
    List<RuleSet> sets = new ArrayList<>();
    for (RuleSet set : RuleSet.installed(loader)) {
      if (set.isAppliedByDefault()) {
        sets.add(set);
      }
    }
    return new Canonicalizer(
        context, /* usesDeclarations= */ true, sets, Set.of(), /* erasesBlocks= */ true);
  }

  /** Returns one that also has the rules of a set. They are tried after those that it has. */
  public Canonicalizer with(RuleSet set) {
    List<RuleSet> more = new ArrayList<>(sets);
    if (sets.stream().noneMatch(each -> each.name().equals(set.name()))) {
      more.add(set);
    }
    return new Canonicalizer(context, usesDeclarations, more, disabled, erasesBlocks);
  }

  /** Returns one that fires the rules of a set and erases dead ops, and does nothing else. */
  public Canonicalizer only(RuleSet set) {
    return new Canonicalizer(
        context, /* usesDeclarations= */ false, List.of(set), disabled, /* erasesBlocks= */ false);
  }

  /**
   * Returns one that does not fire the rules of a {@linkplain RewriteRule#name name}.
   *
   * @throws IllegalArgumentException if no op and none of its sets has such a rule
   */
  public Canonicalizer without(String rule) {
    Set<String> known = new TreeSet<>();
    context.ops().forEach(op -> book.planFor(op).rules().forEach(each -> known.add(each.name())));
    if (!known.contains(rule) && !disabled.contains(rule)) {
      throw new IllegalArgumentException("no rule is named '" + rule + "'" + advice(rule, known));
    }
    Set<String> more = new HashSet<>(disabled);
    more.add(rule);
    return new Canonicalizer(context, usesDeclarations, sets, more, erasesBlocks);
  }

  /** A name may lack its class, or the literal of its law. */
  private static String advice(String rule, Set<String> known) {
    List<String> completed =
        known.stream()
            .filter(name -> name.endsWith("." + rule) || ("." + name).contains("." + rule + "("))
            .limit(MAX_SUGGESTIONS)
            .toList();
    return completed.isEmpty()
        ? Suggestions.didYouMean(rule, known)
        : "; did you mean '" + String.join("' or '", completed) + "'?";
  }

  /** Returns one that erases unreachable blocks, or leaves them as they are. */
  public Canonicalizer withErasedBlocks(boolean erases) {
    return erases == erasesBlocks
        ? this
        : new Canonicalizer(context, usesDeclarations, sets, disabled, erases);
  }

  /**
   * Simplifies all that is inside {@code root}.
   *
   * @return a warning for each rule whose replacement was not valid, and so was not taken
   * @throws DiagnosticException if a rule or a meaning crashes, or rules fire without end
   */
  public List<Diagnostic> run(Operation root) {
    return new Scopes(book, erasesBlocks).run(root);
  }

  /**
   * Fires one rule on the last op inside {@code root} where it can, and erases what that has left
   * dead.
   *
   * @return nothing if it has fired, and else why not
   * @throws DiagnosticException if the rule crashes
   */
  public Optional<String> fireOnce(RewriteRule rule, Operation root) {
    return new Driver(root, book, erasesBlocks).fireOnce(rule);
  }
}
