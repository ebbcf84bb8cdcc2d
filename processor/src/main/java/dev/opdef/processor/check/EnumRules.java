package dev.opdef.processor.check;

import dev.opdef.processor.model.EnumModel;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import dev.opdef.processor.report.Reporter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Checks that each case of an enum has a number and a text that are its alone. */
public final class EnumRules {
  private final EnumModel model;
  private final List<Place> places;
  private final Reporter reporter;

  private EnumRules(EnumModel model, List<Place> places, Reporter reporter) {
    this.model = model;
    this.places = places;
    this.reporter = reporter;
  }

  /** Reports each rule that an enum breaks, whose cases stand at {@code places}. */
  public static void check(EnumModel model, List<Place> places, Reporter reporter) {
    EnumRules rules = new EnumRules(model, places, reporter);
    rules.checkNumbers();
    rules.checkSpellings();
    model.separator().ifPresent(separator -> rules.checkFlags(separator.strip()));
  }

  /** Returns whether some bits hold a number, read with a sign or without. */
  public static boolean fits(long number, int width) {
    return width >= Long.SIZE || number >>> width == 0 || number >> (width - 1) == -1;
  }

  /** Returns the low bits of a number. */
  public static long wrapped(long number, int width) {
    return number & (-1L >>> (Long.SIZE - width));
  }

  private void checkNumbers() {
    Map<Long, Integer> byNumber = new HashMap<>();
    Map<Long, Integer> byBits = new HashMap<>();
    for (int i = 0; i < places.size(); i++) {
      long number = model.numberAt(i);
      Integer same = byNumber.putIfAbsent(number, i);
      boolean fits = fits(number, model.width());
      Integer sameBits = fits ? byBits.putIfAbsent(wrapped(number, model.width()), i) : null;
      if (model.separator().isPresent()
          && i >= Long.SIZE
          && model.cases().get(i).number().isEmpty()) {
        report(
            same != null,
            i,
            constant(i)
                + " would be bit "
                + i
                + ", and the limit is 64 flags; split the enum, or give a @Case");
      } else if (same != null) {
        report(true, i, constant(i) + " and " + constant(same) + " are both '" + number + "'");
      } else if (sameBits != null) {
        report(
            !model.isNamed(),
            i,
            String.format(
                "%s and %s are the same in %s bits: %s wraps to %s",
                constant(i), constant(sameBits), model.width(), number, model.numberAt(sameBits)));
      } else if (!fits && !model.isNamed()) {
        report(true, i, number + " does not fit in " + model.width() + " bits");
      }
    }
  }

  private void checkSpellings() {
    Map<String, Integer> taken = new HashMap<>();
    for (int i = 0; i < places.size(); i++) {
      String spelling = model.cases().get(i).spelling();
      Integer other = taken.putIfAbsent(spelling, i);
      if (other != null) {
        report(true, i, constant(i) + " and " + constant(other) + " are both '" + spelling + "'");
      }
    }
    for (int i = 0; i < places.size(); i++) {
      for (String former : model.cases().get(i).formerSpellings()) {
        Integer other = taken.putIfAbsent(former, i);
        if (other != null && other != i) {
          report(
              false,
              i,
              "'" + former + "' is read as " + constant(other) + ", so never as " + constant(i));
        }
      }
    }
  }

  private void checkFlags(String separator) {
    long flags =
        IntStream.range(0, places.size())
            .mapToLong(model::numberAt)
            .filter(number -> Long.bitCount(number) == 1)
            .reduce(0, (all, flag) -> all | flag);
    for (int i = 0; i < places.size(); i++) {
      if ((model.numberAt(i) & ~flags) != 0) {
        report(true, i, constant(i) + " has a bit that no flag stands for; add a constant for it");
      }
      String spelling = model.cases().get(i).spelling();
      if (spelling.contains(separator) || !spelling.equals(spelling.strip())) {
        report(
            false,
            i,
            "'"
                + spelling
                + "' cannot be read back: a flag has no '"
                + separator
                + "', and no space at either end");
      }
    }
  }

  private String constant(int ordinal) {
    return model.cases().get(ordinal).constant();
  }

  private void report(boolean fatal, int ordinal, String message) {
    reporter.report(fatal, Mistake.BAD_ENUM, places.get(ordinal), message);
  }
}
