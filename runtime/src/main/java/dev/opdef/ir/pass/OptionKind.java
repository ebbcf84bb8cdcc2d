package dev.opdef.ir.pass;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Reads the options of one Java type, for generated code.
 *
 * @param <T> that type
 * @hidden
 */
public final class OptionKind<T> {
  /** True when given alone. */
  public static final OptionKind<Boolean> BOOLEAN = new OptionKind<>(PassOptions::toBoolean);

  /** An {@code int}. */
  public static final OptionKind<Integer> INT =
      number("a whole number of 32 bits", Integer::decode);

  /** A {@code long}. */
  public static final OptionKind<Long> LONG = number("a whole number", Long::decode);

  /** A {@code double}. */
  public static final OptionKind<Double> DOUBLE = number("a number", Double::valueOf);

  /** Any text. */
  public static final OptionKind<String> STRING = new OptionKind<>((key, text) -> text);

  private final BiFunction<String, String, T> reader;

  private OptionKind(BiFunction<String, String, T> reader) {
    this.reader = reader;
  }

  private static <T> OptionKind<T> number(String wanted, Function<String, T> parse) {
    return new OptionKind<>(
        (key, text) -> {
          try {
            return parse.apply(text);
          } catch (NumberFormatException e) {
            throw PassOptions.badValue(key, text, wanted);
          }
        });
  }

  /** Returns the kind of an enum, given all its constants and their spellings. */
  public static <E extends Enum<E>> OptionKind<E> of(List<E> constants, String... spellings) {
    return new OptionKind<>(
        (key, text) ->
            PassOptions.choose(key, text, constants, each -> spellings[constants.indexOf(each)]));
  }

  /** Returns the value of an option, if it is given. */
  public Optional<T> optional(PassOptions options, String key) {
    return options.string(key).map(text -> reader.apply(key, text));
  }

  /** Returns the value of an option that must be given. */
  public T required(PassOptions options, String key) {
    return optional(options, key)
        .orElseThrow(() -> new PassOptionException("option '" + key + "' must be given"));
  }

  /** Returns the items of an option, if it is given. */
  public Optional<List<T>> list(PassOptions options, String key) {
    return options
        .string(key)
        .map(given -> options.list(key).stream().map(text -> reader.apply(key, text)).toList());
  }
}
