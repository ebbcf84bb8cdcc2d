package dev.opdef.processor.check;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Estimates from its source how much room the generated code of one class takes. */
final class CodeSize {
  private static final String LITERAL = "\"(?:[^\"\\\\]++|\\\\.)*+\"";
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<string>"
              + LITERAL
              + "(?:\\s*+\\+\\s*+"
              + LITERAL
              + ")*+)|/\\*.*?\\*/|(?<name>[\\w$.]++)|[(),]");
  private static final Pattern ONE_LITERAL = Pattern.compile(LITERAL);
  private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u\\p{XDigit}{4}|.)");

  /** Most instructions that name a constant take this many bytes, and one for a local takes one. */
  private static final int INSTRUCTION = 3;

  /** What it takes to store one argument in an array. */
  private static final int ARRAY_ELEMENT = 5;

  /** A call with more arguments is taken to pass them in an array. */
  private static final int MAX_PLAIN_ARGUMENTS = 8;

  private final Set<String> strings = new HashSet<>();
  private final Set<String> qualifiedNames = new HashSet<>();

  /** Notes the constants of some code, and returns about how many bytes it compiles to. */
  int add(String code) {
    int bytes = 0;
    Deque<Integer> outerArguments = new ArrayDeque<>();
    int arguments = 0;
    Matcher token = TOKEN.matcher(code);
    while (token.find()) {
      String text = token.group();
      if (token.group("string") != null) {
        strings.add(valueOf(text));
        bytes += INSTRUCTION;
      } else if (token.group("name") != null) {
        bytes += text.matches("[a-z]\\w*") && !text.matches("if|new") ? 1 : INSTRUCTION;
        if (text.indexOf('.') > 0) {
          qualifiedNames.add(text);
        }
      } else if (text.equals("(")) {
        outerArguments.push(arguments);
        arguments = 0;
      } else if (text.equals(")") && !outerArguments.isEmpty()) {
        arguments = outerArguments.pop();
        bytes++;
      } else if (text.equals(",") && ++arguments > MAX_PLAIN_ARGUMENTS) {
        bytes += ARRAY_ELEMENT;
      }
    }
    return bytes;
  }

  /** Returns a string as long as the one that the compiler makes of a sum of literals. */
  private static String valueOf(String sum) {
    return ONE_LITERAL
        .matcher(sum)
        .results()
        .map(literal -> sum.substring(literal.start() + 1, literal.end() - 1))
        .map(text -> ESCAPE.matcher(text).replaceAll("_"))
        .collect(Collectors.joining());
  }

  Set<String> strings() {
    return strings;
  }

  /** Returns about how many entries of the constant pool the code needs. */
  int constants() {
    return 2 * (strings.size() + qualifiedNames.size());
  }
}
