package dev.opdef.ir.diagnostic;

import dev.opdef.dsl.internal.Spelling;
import java.util.Collection;

/** Answers a misspelt name with the nearest valid one. */
public final class Suggestions {
  private Suggestions() {}

  /** Returns {@code "; did you mean 'x'?"} to end a message, or "" if no candidate is near. */
  public static String didYouMean(String name, Collection<String> candidates) {
    return Spelling.nearest(name, candidates)
        .map(nearest -> "; did you mean '" + nearest + "'?")
        .orElse("");
  }
}
