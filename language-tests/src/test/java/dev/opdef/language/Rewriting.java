package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.opdef.ir.Operation;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.rewrite.Canonicalizer;

/** Canonicalizes the body of a function, and holds the outcome against another body. */
record Rewriting(Loaded dialect) {
  private static final ParseOptions PARSE = ParseOptions.DEFAULT.withUnregistered(true);

  Canonicalizer canonicalizer() {
    return Canonicalizer.of(dialect.context(), dialect.loader());
  }

  /**
   * Reads a body that has {@code %a} and {@code %b} of some type, and {@code %p}, an {@code i1}.
   */
  Operation parse(String type, String body) {
    String text = "func.func @f(%a: T, %b: T, %p: i1) {\n" + body + "\nreturn\n}";
    return dialect.context().parse(text.replace("T", type), PARSE);
  }

  /** Asserts what becomes of some ops, of which the one that gives {@code %y} is kept. */
  void assertBecomes(String type, String before, String after) {
    assertBodyBecomes(
        type,
        keeping(before, "%y"),
        after.contains("%y") ? keeping(after, "%y") : keeping("", after));
  }

  void assertStays(String type, String ops) {
    assertBecomes(type, ops, ops);
  }

  void assertBodyBecomes(String type, String before, String after) {
    Operation module = parse(type, before);
    String expected = parse(type, after).toString();
    assertThat(canonicalizer().run(module)).isEmpty();
    assertThat(module.verify()).isEmpty();
    assertThat(module.toString()).isEqualTo(expected);
    canonicalizer().run(module);
    assertWithMessage("after a second run").that(module.toString()).isEqualTo(expected);
  }

  static String keeping(String ops, String value) {
    return ops.replace(";", "\n") + "\n\"x.keep\"(" + value + ") : (T) -> ()";
  }
}
