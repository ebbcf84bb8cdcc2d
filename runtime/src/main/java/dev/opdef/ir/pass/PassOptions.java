package dev.opdef.ir.pass;

import dev.opdef.ir.diagnostic.Suggestions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * The options of a pass, written {@code key=value key=a,b flag}. Quotes or braces keep the spaces
 * and commas in a value. Each method throws {@link PassOptionException} for a value it cannot use.
 */
public final class PassOptions {
  private final Map<String, List<String>> given = new LinkedHashMap<>();
  private final Set<String> known = new TreeSet<>();

  private PassOptions() {}

  static PassOptions parse(String text) {
    PassOptions options = new PassOptions();
    for (String option : split(text.replaceAll("\\s", " "), ' ')) {
      int equals = option.indexOf('=');
      String key = equals < 0 ? option : option.substring(0, equals);
      String value = equals < 0 ? "" : unwrap(option.substring(equals + 1));
      options.given.computeIfAbsent(key, unused -> new ArrayList<>()).add(value);
    }
    return options;
  }

  /** Returns the value of an option: the last, if it is given more than once. */
  public Optional<String> string(String key) {
    List<String> values = values(key);
    return values.isEmpty() ? Optional.empty() : Optional.of(values.get(values.size() - 1));
  }

  /** Returns the items of an option, which commas separate: none if it is not given. */
  public List<String> list(String key) {
    return values(key).stream()
        .flatMap(value -> split(value, ',').stream())
        .map(PassOptions::unwrap)
        .toList();
  }

  /** Returns whether an option is given alone or as true; {@code absent} if it is not given. */
  public boolean flag(String key, boolean absent) {
    return toBoolean(key, string(key).orElse(Boolean.toString(absent)));
  }

  static boolean toBoolean(String key, String value) {
    return switch (value.toLowerCase(Locale.ROOT)) {
      case "", "true", "1" -> true;
      case "false", "0" -> false;
      default -> throw badValue(key, value, "true or false");
    };
  }

  /** Returns the value of an option that is a whole number. */
  public OptionalLong integer(String key) {
    Optional<String> value = string(key);
    try {
      return value.isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(value.get()));
    } catch (NumberFormatException e) {
      throw badValue(key, value.get(), "a whole number");
    }
  }

  /** Returns the choice whose spelling is the value of an option. */
  public <T> Optional<T> choice(String key, List<T> choices, Function<T, String> spelling) {
    return string(key).map(value -> choose(key, value, choices, spelling));
  }

  /** Returns the choices whose spellings are the items of an option. */
  public <T> List<T> choices(String key, List<T> choices, Function<T, String> spelling) {
    return list(key).stream().map(value -> choose(key, value, choices, spelling)).toList();
  }

  void know(String key) {
    known.add(key);
  }

  void refuseUnknown() {
    for (String key : given.keySet()) {
      if (!known.contains(key)) {
        String options =
            known.isEmpty() ? "the pass has none" : "the pass has " + String.join(", ", known);
        throw new PassOptionException(
            "no such option '" + key + "' (" + options + ")" + Suggestions.didYouMean(key, known));
      }
    }
  }

  private List<String> values(String key) {
    know(key);
    return given.getOrDefault(key, List.of());
  }

  static <T> T choose(String key, String value, List<T> choices, Function<T, String> spelling) {
    List<String> spellings = choices.stream().map(spelling).toList();
    int index = spellings.indexOf(value);
    if (index < 0) {
      throw badValue(key, value, "one of " + String.join(", ", spellings));
    }
    return choices.get(index);
  }

  static PassOptionException badValue(String key, String value, String wanted) {
    return new PassOptionException(
        "option '" + key + "' must be " + wanted + ", but is '" + value + "'");
  }

  /** Cuts at each separator that is outside quotes and braces, and drops empty parts. */
  private static List<String> split(String text, char separator) {
    List<String> parts = new ArrayList<>();
    for (int start = 0, end; start <= text.length(); start = end + 1) {
      end = indexOfOuter(text, separator, start);
      parts.add(text.substring(start, end).strip());
    }
    parts.removeIf(String::isEmpty);
    return parts;
  }

  /** Returns where a character next stands outside quotes and braces, or else the text's length. */
  static int indexOfOuter(String text, char wanted, int from) {
    Deque<Character> closers = new ArrayDeque<>();
    for (int i = from; i < text.length(); i++) {
      char c = text.charAt(i);
      char awaited = closers.isEmpty() ? wanted : closers.peek();
      if (c == awaited && closers.isEmpty()) {
        return i;
      } else if (c == awaited) {
        closers.pop();
      } else if (!isQuote(awaited) && (isQuote(c) || c == '{')) {
        closers.push(c == '{' ? '}' : c);
      }
    }
    if (!closers.isEmpty()) {
      throw new PassOptionException("missing " + closers.peek() + " in '" + text + "'");
    }
    return text.length();
  }

  private static String unwrap(String value) {
    if (value.length() < 2) {
      return value;
    }
    char first = value.charAt(0);
    int closer = value.indexOf(first == '{' ? '}' : first, 1);
    boolean wrapped = (isQuote(first) || first == '{') && closer == value.length() - 1;
    return wrapped ? value.substring(1, closer) : value;
  }

  private static boolean isQuote(char c) {
    return c == '"' || c == '\'';
  }
}
