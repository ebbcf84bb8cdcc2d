package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.OpDefinition;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Chooses each op's form in one output: the custom one only if it reads back as the same op. */
final class Forms {
  private final Style style;
  private final boolean tries;
  private final IdentityHashMap<OpDefinition, OpSpelling> spellings = new IdentityHashMap<>();
  private final IdentityHashMap<Operation, Boolean> verdicts = new IdentityHashMap<>();
  private @Nullable TrialDialects dialects;
  private @Nullable EmptyRegionProbe probe;

  /** Unless it {@code tries}, it takes every syntax to read back. */
  Forms(Style style, boolean tries) {
    this.tries = tries;
    this.style = style;
  }

  /** Returns forms that choose as these do, for another thread. */
  Forms copy() {
    return new Forms(style, tries);
  }

  Style style() {
    return style;
  }

  OpSpelling spellingOf(OpDefinition definition) {
    OpSpelling spelling = spellings.get(definition);
    if (spelling == null) {
      spelling = new OpSpelling(definition);
      spellings.put(definition, spelling);
    }
    return spelling;
  }

  /** Returns whether an op has its custom form where the generic one is not asked for. */
  boolean isCustom(OpSpelling spelling, Operation op) {
    return spelling.custom
        && op.definition().behavior().fitsSyntax(op)
        && (spelling.surelyReadsBack(op)
            || !tries
            || omitsWhatIsEmpty(spelling, op)
            || passesTrial(op));
  }

  /** Spares the trial for a choice without its second branch, and the like. */
  private boolean omitsWhatIsEmpty(OpSpelling spelling, Operation op) {
    if (!spelling.readsBackUnlessEmpty(op)) {
      return false;
    }
    if (probe == null) {
      probe = new EmptyRegionProbe(this);
    }
    return probe.omitsEmptyRegions(op);
  }

  private boolean passesTrial(Operation op) {
    Boolean verdict = verdicts.get(op);
    if (verdict == null) {
      if (dialects == null) {
        dialects = new TrialDialects();
      }
      verdict = new Trial(op, this, dialects).readsBack(defaultDialectAt(op));
      verdicts.put(op, verdict);
    }
    return verdict;
  }

  /** Returns the dialect in which the parser will look up a name without a prefix. */
  private String defaultDialectAt(Operation op) {
    Operation owner = op.parentOp().orElse(null);
    while (owner != null && !isCustom(spellingOf(owner.definition()), owner)) {
      owner = owner.parentOp().orElse(null);
    }
    return owner == null ? OpNames.TOP_DIALECT : spellingOf(owner.definition()).defaultDialect;
  }
}
