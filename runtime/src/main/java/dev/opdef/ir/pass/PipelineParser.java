package dev.opdef.ir.pass;

import dev.opdef.ir.Context;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.Suggestions;
import dev.opdef.ir.internal.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the text of a pipeline. */
final class PipelineParser {
  private static final String PUNCTUATION = "(){},";

  private final String text;
  private final Passes passes;
  private final Context context;
  private int position;

  PipelineParser(String text, Passes passes, Context context) {
    this.text = text;
    this.passes = passes;
    this.context = context;
  }

  Pipeline whole() {
    if (text.isBlank()) {
      return Pipeline.EMPTY;
    }
    String anchor = name();
    if (!take('(')) {
      throw new PassOptionException(
          "expected pass pipeline to be wrapped with the anchor operation type, as in"
              + " 'builtin.module("
              + text.strip()
              + ")'");
    }
    Step whole = new Step.Anchor(opName(anchor), listUpToParenthesis(1).steps());
    skipSpace();
    if (position < text.length()) {
      throw expected("the end");
    }
    return Pipeline.EMPTY.then(whole);
  }

  private Pipeline listUpToParenthesis(int depth) {
    if (depth > Limits.MAX_NESTING) {
      throw new PassOptionException(Limits.TOO_DEEP);
    }
    List<Step> steps = new ArrayList<>();
    if (!take(')')) {
      do {
        steps.addAll(element(depth).steps());
      } while (take(','));
      if (!take(')')) {
        throw expected("',' or ')'");
      }
    }
    return new Pipeline(steps);
  }

  private Pipeline element(int depth) {
    String name = name();
    if (take('(')) {
      return Pipeline.EMPTY.then(
          new Step.Nest(opName(name), listUpToParenthesis(depth + 1).steps()));
    }
    Pass pass = passes.named(name);
    String options = take('{') ? optionsUpToBrace() : "";
    try {
      return Pipeline.EMPTY.then(pass, options);
    } catch (PassOptionException e) {
      throw new PassOptionException(name + ": " + e.getMessage());
    }
  }

  private String optionsUpToBrace() {
    int end = PassOptions.indexOfOuter(text, '}', position);
    if (end == text.length()) {
      position = end;
      throw expected("'}'");
    }
    String options = text.substring(position, end);
    position = end + 1;
    return options;
  }

  /** A misspelled name would match no op, and so leave out its passes without a word. */
  private String opName(String name) {
    Optional<OpDefinition> known = context.op(name);
    if (known.isPresent()) {
      return known.get().name();
    }
    int dot = name.indexOf('.');
    if (dot < 0 ? !name.equals(Step.ANY) : context.dialects().contains(name.substring(0, dot))) {
      throw new PassOptionException(
          "no op is named '" + name + "'" + Suggestions.didYouMean(name, context.opNames()));
    }
    return name;
  }

  private String name() {
    skipSpace();
    int start = position;
    while (position < text.length()
        && PUNCTUATION.indexOf(text.charAt(position)) < 0
        && !Character.isWhitespace(text.charAt(position))) {
      position++;
    }
    if (position == start) {
      throw expected("the name of a pass or an op");
    }
    return text.substring(start, position);
  }

  private boolean take(char wanted) {
    skipSpace();
    boolean found = position < text.length() && text.charAt(position) == wanted;
    position += found ? 1 : 0;
    return found;
  }

  private void skipSpace() {
    while (position < text.length() && Character.isWhitespace(text.charAt(position))) {
      position++;
    }
  }

  private PassOptionException expected(String what) {
    return new PassOptionException(
        "expected " + what + " after '" + text.substring(0, position).strip() + "'");
  }
}
