package dev.opdef.ir.internal;

import java.util.Collection;

/** Answers a misspelt name with the nearest valid one. */
public final class Suggestions {
  private Suggestions() {}

  /** Returns {@code "; did you mean 'x'?"}, or nothing if no candidate is near. */
  public static String didYouMean(String name, Collection<String> candidates) {
    return dev.opdef.dsl.internal.Spelling.nearest(name, candidates)
        .map(nearest -> "; did you mean '" + nearest + "'?")
        .orElse("");
  }
}
