package dev.opdef.cli.robustness;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Damages text token by token, so that much of it still parses and reaches the verifiers. */
final class TextEdits {
  private static final Pattern TOKEN =
      Pattern.compile(
          "\"[^\"\\n]*\"|[%^@#!]?[A-Za-z_][\\w.]*|%\\d+|-?\\d+(\\.\\d+(e[-+]\\d+)?)?|->|\\S");
  private static final Pattern NUMBER = Pattern.compile("(?<![%\\w.])-?\\d+|(?<=x)\\d+(?=x)");
  private static final Pattern SCALAR = Pattern.compile("(?<![a-wyz])([su]?i|b?f)\\d+\\b");
  private static final Pattern SIZES = Pattern.compile("(?<=<)([\\d?]+x)+");
  private static final Pattern ITEM =
      Pattern.compile(", [^,()<>\\[\\]{}\\n]+(<[^<>]*>)?|[^ ,()<>\\[\\]{}\\n]+, ");
  private static final List<String> NUMBERS =
      words(
          "0 1 -1 2 3 4 5 7 8 16 64 255 65536 -2147483648 2147483647 4294967295 4294967296"
              + " 4611686018427387904 9223372036854775807 -9223372036854775808 ?");
  private static final List<String> SCALARS =
      words(
          "i0 i1 i4 i8 si8 ui8 i16 i32 si32 ui32 i48 i64 ui64 i128 index f16 bf16 f32 f64 f80"
              + " f8E4M3FN f4E2M1FN complex<f32> !quant.uniform<i8:f32,0.5:1> !tosa.mxint8");
  private static final List<String> SHAPES =
      words(" *x ?x 0x 1x 2x 3x ?x?x 2x2x 1x1x1x ?x?x?x ?x?x?x?x 1x0x1x1x 1x1x1x1x1x1x1x [2]x");

  private final Random random;

  TextEdits(Random random) {
    this.random = random;
  }

  /** Returns a text with one edit, which may take a token from a donor. */
  String edit(String text, String donor) {
    return switch (random.nextInt(10)) {
      case 0, 1 -> replace(text, NUMBER, old -> pick(NUMBERS));
      case 2 -> replace(text, SCALAR, old -> pick(SCALARS));
      case 3 -> replace(text, SIZES, old -> pick(SHAPES));
      case 4 -> replace(text, ITEM, old -> random.nextBoolean() ? "" : old + old);
      case 5, 6 -> replace(text, TOKEN, old -> tokenLike(old, random.nextBoolean() ? text : donor));
      case 7 -> replace(text, TOKEN, old -> random.nextBoolean() ? "" : old + tokenLike("", donor));
      case 8 -> editLines(text, donor);
      default -> editNumbersOrTypes(editNumbersOrTypes(text));
    };
  }

  /** Returns the text of a type or attribute with another number, shape or element type. */
  String editNumbersOrTypes(String text) {
    return switch (random.nextInt(5)) {
      case 0, 1 -> replace(text, NUMBER, old -> pick(NUMBERS));
      case 2 -> replace(text, SCALAR, old -> pick(SCALARS));
      case 3 -> replace(text, ITEM, old -> random.nextBoolean() ? "" : old + old);
      default -> replace(text, SIZES, old -> pick(SHAPES));
    };
  }

  /** Replaces one match, or all that equal it, since a type is spelled at each use. */
  private String replace(String text, Pattern pattern, UnaryOperator<String> change) {
    List<MatchResult> matches = pattern.matcher(text).results().toList();
    if (matches.isEmpty()) {
      return text;
    }
    MatchResult chosen = pick(matches);
    String changed = Matcher.quoteReplacement(change.apply(chosen.group()));
    boolean everywhere = random.nextBoolean();
    return pattern
        .matcher(text)
        .replaceAll(
            match ->
                (everywhere
                        ? match.group().equals(chosen.group())
                        : match.start() == chosen.start())
                    ? changed
                    : "$0");
  }

  private String tokenLike(String old, String donor) {
    List<String> tokens = TOKEN.matcher(donor).results().map(MatchResult::group).toList();
    List<String> alike = tokens.stream().filter(token -> sortOf(token) == sortOf(old)).toList();
    return pick(alike.isEmpty() ? tokens : alike);
  }

  private static char sortOf(String token) {
    char first = token.isEmpty() ? ' ' : token.charAt(0);
    if (Character.isLetter(first)) {
      return Character.isUpperCase(first) ? 'A' : 'a';
    }
    return Character.isDigit(first) ? '0' : "%^@#!\" ".indexOf(first) < 0 ? ',' : first;
  }

  private String editLines(String text, String donor) {
    List<String> lines = new ArrayList<>(text.lines().toList());
    int at = random.nextInt(lines.size());
    switch (random.nextInt(4)) {
      case 0 -> lines.set(at, "");
      case 1 -> lines.add(at, pick(lines));
      case 2 -> lines.add(at, pick(donor.lines().toList()));
      default -> Collections.swap(lines, at, random.nextInt(lines.size()));
    }
    return String.join("\n", lines) + "\n";
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static List<String> words(String text) {
    return List.of(text.split(" ", -1));
  }
}
