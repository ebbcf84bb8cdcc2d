package dev.opdef.processor.read;

import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import java.util.Objects;

/** Gives up on one rule. */
final class BadRewrite extends Exception {
  private static final long serialVersionUID = 1;

  private final transient Place place;

  BadRewrite(Place place, String problem) {
    super(problem, null, false, false);
    this.place = place;
  }

  void report(Mirrors mirrors) {
    mirrors.error(Mistake.BAD_REWRITE, place, Objects.requireNonNull(getMessage()));
  }
}
