package dev.opdef.ir.kind;

import dev.opdef.ir.text.Printer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The numbers and spellings of a declared enum. Generated code fills one in and then asks for its
 * kind.
 *
 * @param <E> the enum
 * @hidden
 */
public final class EnumCases<E extends Enum<E>> {
  private final Class<E> enumClass;
  private final Map<E, Long> numbers;
  private final Map<E, String> spellings;
  private final Map<Long, E> byNumber = new HashMap<>();
  private final Map<String, E> bySpelling = new HashMap<>();

  private final Map<Enum<?>, List<Object>> rules = new HashMap<>();

  /** Starts with no cases. */
  public EnumCases(Class<E> enumClass) {
    this.enumClass = enumClass;
    numbers = new LinkedHashMap<>();
    spellings = new LinkedHashMap<>();
  }

  /** Adds a case. */
  public void add(E constant, long number, String spelling, String... formerSpellings) {
    numbers.put(constant, number);
    spellings.put(constant, spelling);
    byNumber.putIfAbsent(number, constant);
    bySpelling.put(spelling, constant);
    for (String former : formerSpellings) {
      bySpelling.putIfAbsent(former, constant);
    }
  }

  /** Gives a case the records behind its traits. */
  public void addRules(E constant, Object... records) {
    rules.put(constant, List.of(records));
  }

  /** Returns the kind of one case. */
  public EnumKind<E> oneOf(EnumKind.Form form) {
    return new EnumKind<>(enumClass, form, List.copyOf(spellings.values()), rules) {
      @Override
      public long numberOf(E value) {
        return number(value);
      }

      @Override
      public Optional<E> ofNumber(long number) {
        return Optional.ofNullable(byNumber.get(number));
      }

      @Override
      public String spellingOf(E value) {
        return Objects.requireNonNull(spellings.get(value));
      }

      @Override
      public Optional<E> ofSpelling(String spelling) {
        return Optional.ofNullable(bySpelling.get(spelling));
      }
    };
  }

  /** Returns the kind of a set of flags, which are written with {@code separator} between them. */
  public EnumKind<Set<E>> setOf(EnumKind.Form form, String separator) {
    return new Flags(form, separator, /* quoted= */ true);
  }

  /** As {@link #setOf}, for flags that need no quotes as a parameter or after their name. */
  public EnumKind<Set<E>> unquotedSetOf(EnumKind.Form form, String separator) {
    return new Flags(form, separator, /* quoted= */ false);
  }

  private long number(E constant) {
    return Objects.requireNonNull(numbers.get(constant));
  }

  private final class Flags extends EnumKind<Set<E>> {
    private final String separator;
    private final boolean quoted;

    Flags(Form form, String separator, boolean quoted) {
      super(enumClass, form, List.copyOf(EnumCases.this.spellings.values()), EnumCases.this.rules);
      this.separator = separator;
      this.quoted = quoted;
    }

    @Override
    boolean isQuoted() {
      return quoted;
    }

    @Override
    public long numberOf(Set<E> flags) {
      long bits = 0;
      for (E flag : flags) {
        bits |= number(flag);
      }
      return bits;
    }

    @Override
    public Optional<Set<E>> ofNumber(long bits) {
      Set<E> flags = EnumSet.noneOf(enumClass);
      for (long left = bits; left != 0; left &= left - 1) {
        E flag = byNumber.get(Long.lowestOneBit(left));
        if (flag == null) {
          return Optional.empty();
        }
        flags.add(flag);
      }
      return Optional.of(Collections.unmodifiableSet(flags));
    }

    @Override
    public String spellingOf(Set<E> flags) {
      return String.join(separator, spellingsOf(flags));
    }

    @Override
    void printInBrackets(Printer printer, Set<E> flags) {
      String before = "";
      for (String spelling : spellingsOf(flags)) {
        printer.text(before).keywordOrString(spelling);
        before = separator;
      }
    }

    private List<String> spellingsOf(Set<E> flags) {
      long left = numberOf(flags);
      if (left == 0) {
        E none = byNumber.get(0L);
        return none == null ? List.of() : List.of(spelling(none));
      }
      List<String> parts = new ArrayList<>();
      for (Map.Entry<E, Long> entry : numbers.entrySet()) {
        long group = entry.getValue();
        if (Long.bitCount(group) > 1 && (left & group) == group) {
          parts.add(spelling(entry.getKey()));
          left &= ~group;
        }
      }
      for (; left != 0; left &= left - 1) {
        parts.add(spelling(Objects.requireNonNull(byNumber.get(Long.lowestOneBit(left)))));
      }
      return parts;
    }

    private String spelling(E constant) {
      return Objects.requireNonNull(EnumCases.this.spellings.get(constant));
    }

    @Override
    public Optional<Set<E>> ofSpelling(String spelling) {
      long bits = 0;
      if (!spelling.isEmpty()) {
        for (String part : spelling.split(Pattern.quote(separator.strip()), -1)) {
          E flag = bySpelling.get(part.strip());
          if (flag == null) {
            return Optional.empty();
          }
          bits |= number(flag);
        }
      }
      return ofNumber(bits);
    }

    @Override
    String separator() {
      return separator.strip();
    }
  }
}
