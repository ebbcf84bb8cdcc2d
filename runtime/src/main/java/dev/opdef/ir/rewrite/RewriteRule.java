package dev.opdef.ir.rewrite;

import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.family.Classes;
import dev.opdef.ir.internal.verify.Verifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** A {@link dev.opdef.dsl.Rewrite} method, or one case of a law. It is immutable. */
public final class RewriteRule {
  private final String name;
  private final String summary;
  private final Class<? extends Operation> root;
  private final boolean holdsForHeirs;
  private final List<RuleExample> examples;
  private final Tolerance tolerance;
  private final @Nullable BiPredicate<Operation, Rewriter> poser;
  final BiConsumer<Operation, Match> matcher;

  private RewriteRule(Draft<?> draft, BiConsumer<Operation, Match> matcher) {
    name = draft.name;
    summary = draft.summary;
    root = draft.root;
    holdsForHeirs = draft.holdsForHeirs;
    examples = List.copyOf(draft.examples);
    tolerance = draft.tolerance;
    poser = draft.poser;
    this.matcher = matcher;
  }

  /**
   * Starts a rule for one op.
   *
   * @hidden
   */
  public static <O extends Operation> Draft<O> forOp(String name, Class<O> op) {
    return new Draft<>(name, op, /* holdsForHeirs= */ false);
  }

  /**
   * Starts a rule for all heirs of a family.
   *
   * @hidden
   */
  public static <O extends Operation> Draft<O> forFamily(String name, Class<O> family) {
    return new Draft<>(name, family, /* holdsForHeirs= */ true);
  }

  /** Returns an op's laws, then its own rules, then those of its families, as they are tried. */
  public static List<RewriteRule> of(OpDefinition op) {
    if (!op.isRegistered()) {
      return List.of();
    }
    List<RewriteRule> rules = new ArrayList<>(Laws.of(op));
    for (RuleHolder holder : Classes.ruleHoldersOf(op.javaType())) {
      for (RewriteRule rule : holder.rules()) {
        if (rule.appliesTo(op)) {
          rules.add(rule);
        }
      }
    }
    return List.copyOf(rules);
  }

  /** Returns the name, such as {@code TransposeOp.ofTranspose} or {@code AddOp.neutral(0)}. */
  public String name() {
    return name;
  }

  /** Returns the first sentence of the documentation. */
  public String summary() {
    return summary;
  }

  /** Returns the op or the family that the rule rewrites. */
  public Class<? extends Operation> root() {
    return root;
  }

  /** Returns whether the rule is tried on an op. */
  public boolean appliesTo(OpDefinition op) {
    return holdsForHeirs ? root.isAssignableFrom(op.javaType()) : root == op.javaType();
  }

  /** Returns the examples. A law has none: it is {@linkplain #pose posed} on those of its op. */
  public List<RuleExample> examples() {
    return examples;
  }

  /** Returns how far the rule may change a float. */
  public Tolerance tolerance() {
    return tolerance;
  }

  /** Returns whether the rule comes from a trait. */
  public boolean isLaw() {
    return poser != null;
  }

  /**
   * Edits an op that stands in a block, so that this law applies to it or to an op just before it.
   *
   * @return false if the op's types do not suit; the IR is then of no further use
   */
  public boolean pose(Operation op, Context context) {
    if (poser == null || !appliesTo(op.definition())) {
      return false;
    }
    try {
      boolean posed = poser.test(op, Rewriter.forPosing(op, context));
      Verifier.verifyNew(op);
      return posed;
    } catch (DiagnosticException unsuited) {
      return false;
    }
  }

  @Override
  public String toString() {
    return name;
  }

  /**
   * A rule that is being put together.
   *
   * @param <O> the op or family that it rewrites
   * @hidden
   */
  public static final class Draft<O extends Operation> {
    private final String name;
    private final Class<O> root;
    private final boolean holdsForHeirs;
    private final List<RuleExample> examples = new ArrayList<>();
    private String summary = "";
    private Tolerance tolerance = Tolerance.EXACT;
    private @Nullable BiPredicate<Operation, Rewriter> poser;

    private Draft(String name, Class<O> root, boolean holdsForHeirs) {
      this.name = name;
      this.root = root;
      this.holdsForHeirs = holdsForHeirs;
    }

    /** Sets the summary. */
    public Draft<O> summary(String text) {
      summary = text;
      return this;
    }

    /** Adds an example. */
    public Draft<O> example(String before, String after) {
      examples.add(new RuleExample(before, after));
      return this;
    }

    /** Sets how far a float may change. */
    public Draft<O> within(Tolerance bounds) {
      tolerance = bounds;
      return this;
    }

    Draft<O> posedBy(BiPredicate<Operation, Rewriter> edit) {
      poser = edit;
      return this;
    }

    /** Returns the rule, whose matcher tells the match what it has found. */
    @SuppressWarnings("unchecked") // A rule is tried only on ops that it applies to.
    public RewriteRule build(BiConsumer<? super O, Match> matcher) {
      return new RewriteRule(this, (BiConsumer<Operation, Match>) matcher);
    }
  }
}
