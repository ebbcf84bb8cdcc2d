package dev.opdef.tools.internal.irdl;

import java.util.List;

/**
 * A constraint of IRDL. It never refuses what the declaration accepts.
 *
 * @param text the op that defines it, without its operands
 * @param exact whether it also refuses all that the declaration refuses
 */
record Term(String text, List<Term> operands, boolean exact) {
  static final Term ANY = new Term("irdl.any", List.of(), true);
  static final Term UNKNOWN = ANY.loosely();

  static Term is(Object value) {
    return new Term("irdl.is " + value, List.of(), true);
  }

  /** Takes a sigil and the name of a builtin class, such as {@code !tensor}. */
  static Term builtin(String name) {
    return base("\"" + name.charAt(0) + "builtin." + name.substring(1) + "\"");
  }

  static Term base(String reference) {
    return new Term("irdl.base " + reference, List.of(), true);
  }

  static Term anyOf(List<Term> options) {
    return options.stream().anyMatch(Term::isAny)
        ? (options.contains(ANY) ? ANY : UNKNOWN)
        : combine("irdl.any_of", options, options.stream().allMatch(Term::exact));
  }

  static Term allOf(List<Term> parts) {
    List<Term> telling = parts.stream().filter(part -> !part.isAny()).toList();
    return combine(
        "irdl.all_of",
        telling.isEmpty() ? List.of(ANY) : telling,
        parts.stream().allMatch(Term::exact));
  }

  private static Term combine(String op, List<Term> terms, boolean exact) {
    List<Term> distinct =
        terms.stream().map(term -> new Term(term.text, term.operands, true)).distinct().toList();
    return distinct.size() == 1
        ? new Term(distinct.get(0).text, distinct.get(0).operands, exact)
        : new Term(op, distinct, exact);
  }

  Term loosely() {
    return new Term(text, operands, false);
  }

  private boolean isAny() {
    return text.equals(ANY.text);
  }
}
