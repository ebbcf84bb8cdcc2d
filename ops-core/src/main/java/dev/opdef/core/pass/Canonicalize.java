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
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.Consumer;

/**
 * Folds constants and fires each op's rules, until nothing changes. It also erases dead ops and
 * unreachable blocks, and keeps one of each constant, at the start of its function.
 *
 * @param loader what finds the dialects and the sets of rules
 * @param ruleSets sets of rules to apply, besides those that apply by default
 * @param disablePatterns rules to leave out, named as in the reference
 * @param regionSimplify whether unreachable blocks are erased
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
    @Default("NORMAL") Simplification regionSimplify)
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

  /** A pass that runs on each of many functions finds its dialects and rules once. */
  private static final Map<Canonicalize, Canonicalizer> PREPARED =
      Collections.synchronizedMap(new WeakHashMap<>());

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

  @Override
  public void run(Operation root, Consumer<Diagnostic> report) {
    PREPARED
        .computeIfAbsent(
            this,
            pass ->
                prepare(loader, ruleSets, disablePatterns)
                    .withErasedBlocks(regionSimplify != Simplification.DISABLED))
        .run(root)
        .forEach(report);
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

  /** The one that a record is given takes long to link. */
  @Override
  public int hashCode() {
    return Objects.hash(loader, ruleSets, disablePatterns, regionSimplify);
  }
}
