package dev.opdef.processor.check;

import java.util.regex.Pattern;

/**
 * A look that the parser takes at the text that follows. If it matches what something else printed,
 * that text is misread.
 *
 * @param pattern what the parser takes as its own
 * @param takenFor the words for that, to follow "takes it for"
 * @param fix what the author can do about it
 */
record Look(Pattern pattern, String takenFor, String fix) {
  private static final String ANY_SPACE = "\\s*+";

  /** The parser looks for the start of something that was left out. */
  static Look forAbsent(String start, String what) {
    return afterSpace(
        start, "the start of " + what, "start the two differently, or put a literal between them");
  }

  /** The parser looks for another element of a list. */
  static Look forMore(String what) {
    return afterSpace(",", "more of " + what, "put the list in brackets, or last");
  }

  /** The parser has read a token that is not complete unless a space follows. */
  static Look forFusion(String text) {
    return new Look(
        Pattern.compile(Tokens.fusingWith(text)),
        "part of the token before it",
        "put ` ` between them");
  }

  boolean skipsSpace() {
    return pattern.pattern().startsWith(ANY_SPACE);
  }

  static Look afterSpace(String start, String takenFor, String fix) {
    return new Look(Pattern.compile(ANY_SPACE + "(" + start + ")"), takenFor, fix);
  }
}
