package dev.opdef.core.pass;

import dev.opdef.dsl.Default;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.PassDef;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.pass.Transform;
import dev.opdef.ir.rewrite.Canonicalizer;
import dev.opdef.ir.rewrite.RuleSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Folds constants and fires each op's rules, until nothing changes. It also erases dead ops and
 * unreachable blocks, and keeps one of each constant, at the start of its function.
 *
 * @param loader what finds the dialects and the sets of rules
 * @param ruleSets sets of rules to apply, besides those that apply by default
 * @param disablePatterns rules to leave out, named as in the reference
 * @param regionSimplify whether unreachable blocks are erased
 * @param topDown as in MLIR, and without effect: ops are always visited in order
 * @param maxIterations as in MLIR, and without effect: the pass always comes to rest
 * @param maxNumRewrites as in MLIR, and likewise without effect
 * @param testConvergence as in MLIR, and without effect: rules that loop are always an error
 */
@PassDef(name = "canonicalize", standard = true)
@Example(
    value =
        """
    func.func @f(%x: i32) -> i32 {
      %unused = builtin.unrealized_conversion_cast %x : i32 to f32
      return %x : i32
    }""",
    becomes =
        """
    func.func @f(%x: i32) -> i32 {
      return %x : i32
    }""")
public record Canonicalize(
    ClassLoader loader,
    List<String> ruleSets,
    List<String> disablePatterns,
    @Default("NORMAL") Simplification regionSimplify,
    @Default("true") boolean topDown,
    @Default("-1") long maxIterations,
    @Default("-1") long maxNumRewrites,
    @Default("true") boolean testConvergence)
    implements Transform {
  /** What is done to blocks. */
  public enum Simplification {
    /** Nothing. */
    DISABLED,
    /** Those that cannot be reached are erased. */
    NORMAL,
    /** The same as {@code NORMAL}. */
    AGGRESSIVE
  }

  /**
   * Checks the options.
   *
   * @throws IllegalArgumentException if there is no set or rule of one of the names
   */
  public Canonicalize {
    ruleSets = List.copyOf(ruleSets);
    disablePatterns = List.copyOf(disablePatterns);
    if (!ruleSets.isEmpty() || !disablePatterns.isEmpty()) {
      prepare(loader, ruleSets, disablePatterns);
    }
  }

  /** Makes the pass with no options, for the installed dialects. */
  public Canonicalize() {
    this(
        Thread.currentThread().getContextClassLoader(),
        List.of(),
        List.of(),
        Simplification.NORMAL);
  }

  /** Makes the pass with the options that have an effect. */
  public Canonicalize(
      ClassLoader loader,
      List<String> ruleSets,
      List<String> disablePatterns,
      Simplification regionSimplify) {
    this(loader, ruleSets, disablePatterns, regionSimplify, true, -1, -1, true);
  }

  @Override
  public void run(Operation root, Consumer<Diagnostic> report) {
    prepared().run(root, report);
  }

  @Override
  public Transform prepared() {
    return new Prepared(this);
  }

  private static Canonicalizer prepare(
      ClassLoader loader, List<String> sets, List<String> disabled) {
    Canonicalizer canonicalizer = Canonicalizer.of(Context.withDialects(loader), loader);
    for (String set : sets) {
      canonicalizer = canonicalizer.with(RuleSet.named(loader, set));
    }
    for (String rule : disabled) {
      canonicalizer = canonicalizer.without(rule);
    }
    return canonicalizer;
  }

  /** Finds the dialects and rules at its first run, where a failure is laid at the pass's door. */
  private static final class Prepared implements Transform {
    private final Canonicalize pass;
    private @Nullable Canonicalizer canonicalizer;

    Prepared(Canonicalize pass) {
      this.pass = pass;
    }

    @Override
    public void run(Operation root, Consumer<Diagnostic> report) {
      canonicalizer().run(root).forEach(report);
    }

    private synchronized Canonicalizer canonicalizer() {
      if (canonicalizer == null) {
        canonicalizer =
            prepare(pass.loader, pass.ruleSets, pass.disablePatterns)
                .withErasedBlocks(pass.regionSimplify != Simplification.DISABLED);
      }
      return canonicalizer;
    }
  }
}
