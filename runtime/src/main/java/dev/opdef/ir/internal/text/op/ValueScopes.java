package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.Block;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.bytes.Names;
import dev.opdef.ir.internal.text.parse.ByteTable;
import dev.opdef.ir.internal.text.parse.Lexer;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The values that names stand for while text is read. A name is defined until its region ends, and
 * may be used before it is defined.
 */
final class ValueScopes {
  /** The most digits that always fit an int. */
  static final int MAX_DIGITS = 9;

  /** Keeps the array of numbered names smaller than the text. */
  private static final int BYTES_PER_NUMBER = 8;

  /** What one name stands for now. It is used again when another region has the same name. */
  private static final class Binding {
    /** The first of the values, or null while the name is not defined. */
    @Nullable Value<?> value;

    int count;
    int position;

    /** Where the text first has it. An op may resolve its operands only after its regions. */
    int firstUse;

    /** The uses that wait for a definition, by their number after {@code #}. */
    @Nullable Map<Integer, EarlyUse> earlyUses;
  }

  private record EarlyUse(Value<Type> placeholder, ValueName name) {
    boolean lacksType() {
      return placeholder.type() == AsDefined.TYPE;
    }
  }

  private final Lexer lexer;
  private final ByteTable<Binding> named;

  /** Most names are small numbers, which an array finds faster than a hash table. */
  private @Nullable Binding[] numbered = new Binding[64];

  private final int numberLimit;
  private final List<Binding> defined = new ArrayList<>();
  private final Set<Binding> awaited = new LinkedHashSet<>();

  ValueScopes(Lexer lexer, int textLength) {
    this.lexer = lexer;
    named = new ByteTable<>(lexer.bytes());
    numberLimit = textLength / BYTES_PER_NUMBER;
  }

  /** Returns empty scopes for another lexer of the same text. */
  ValueScopes emptyFor(Lexer other) {
    return new ValueScopes(other, numberLimit * BYTES_PER_NUMBER);
  }

  /** Returns whether no name is defined here, and none is waited for. */
  boolean isEmpty() {
    return defined.isEmpty() && awaited.isEmpty();
  }

  /** Starts a region, and returns the mark to {@link #leave} it with. */
  int enter() {
    return defined.size();
  }

  void leave(int mark) {
    for (int i = defined.size() - 1; i >= mark; i--) {
      defined.remove(i).value = null;
    }
  }

  /** Defines a name for a block's argument, or for {@code count} results from {@code first} on. */
  void define(ValueName name, Value<?> first, int count) {
    Binding binding = bindingOf(name);
    if (binding.value != null) {
      throw lexer.error(
          name.position(),
          "redefinition of SSA value '" + text(name) + "'",
          binding.position,
          "previously defined here");
    }
    binding.value = first;
    binding.count = count;
    binding.position = name.position();
    defined.add(binding);
    if (binding.earlyUses != null) {
      settle(binding, first, binding.earlyUses.values());
    }
  }

  /** Refuses a name for an argument of an entry block if it has been used or defined. */
  void requireFresh(ValueName name) {
    Binding binding = bindingOf(name);
    if (binding.value != null || binding.earlyUses != null) {
      throw lexer.error(
          name.position(),
          "region entry argument '" + text(name) + "' is already in use",
          binding.position,
          "previously referenced here");
    }
  }

  Value<?> resolve(ValueName name, Type type) {
    Binding binding = bindingOf(name);
    Value<?> first = binding.value;
    Value<?> value = first != null ? pick(binding, first, name) : placeholder(binding, name, type);
    if (value.type() != type && !value.type().equals(type) && type != AsDefined.TYPE) {
      throw lexer.error(
          name.position(),
          String.format(
              "use of value '%s' expects different type than prior uses: '%s' vs '%s'",
              text(name), type, value.type()),
          binding.position,
          "prior use here");
    }
    return value;
  }

  /**
   * Makes each value that was used and never defined an argument of {@code block}, in the order of
   * the text.
   */
  void defineAwaited(Block block) {
    List<Binding> free = new ArrayList<>(awaited);
    free.sort(Comparator.comparingInt(binding -> binding.firstUse));
    for (Binding binding : free) {
      for (EarlyUse use : Objects.requireNonNull(binding.earlyUses).values()) {
        if (use.lacksType()) {
          throw new DiagnosticException(undeclared(use.name()));
        }
        Value<?> placeholder = use.placeholder();
        placeholder.replaceAllUsesWith(
            block.addArgument(placeholder.type(), lexer.location(use.name().position())));
      }
    }
    awaited.clear();
  }

  /** Checks, at the end of the text, that every name that was used has been defined. */
  void finish() {
    List<ValueName> undefined = new ArrayList<>();
    for (Binding binding : awaited) {
      for (EarlyUse use : Objects.requireNonNull(binding.earlyUses).values()) {
        undefined.add(use.name());
      }
    }
    if (!undefined.isEmpty()) {
      undefined.sort(Comparator.comparingInt(ValueName::position));
      throw new DiagnosticException(undefined.stream().map(this::undeclared).toList());
    }
  }

  private Diagnostic undeclared(ValueName name) {
    return Diagnostic.error(
        lexer.location(name.position()), "use of undeclared SSA value name '" + text(name) + "'");
  }

  private Value<?> pick(Binding binding, Value<?> first, ValueName use) {
    if (use.number() == 0) {
      return first;
    }
    if (use.number() >= binding.count) {
      throw lexer.error(
          use.position(),
          "reference to invalid result number: the last of '"
              + text(use)
              + "' is #"
              + (binding.count - 1));
    }
    return first.definingOp().orElseThrow().result(first.index() + use.number());
  }

  private Value<?> placeholder(Binding binding, ValueName name, Type type) {
    if (binding.earlyUses == null) {
      binding.earlyUses = new TreeMap<>();
      binding.position = name.position();
      binding.firstUse = name.position();
      awaited.add(binding);
    }
    binding.firstUse = Math.min(binding.firstUse, name.position());
    EarlyUse use = binding.earlyUses.get(name.number());
    if (use == null) {
      use = new EarlyUse(Value.placeholder(type), name);
      binding.earlyUses.put(name.number(), use);
    } else if (use.lacksType()) {
      use.placeholder().setType(type);
    }
    return use.placeholder();
  }

  private void settle(Binding binding, Value<?> first, Collection<EarlyUse> uses) {
    for (EarlyUse use : uses) {
      Value<?> value = pick(binding, first, use.name());
      if (!value.type().equals(use.placeholder().type()) && !use.lacksType()) {
        throw lexer.error(
            binding.position,
            String.format(
                "definition of SSA value '%s#%s' has type '%s'",
                text(use.name()), use.name().number(), value.type()),
            use.name().position(),
            "previously used here with type '" + use.placeholder().type() + "'");
      }
      use.placeholder().replaceAllUsesWith(value);
    }
    binding.earlyUses = null;
    awaited.remove(binding);
  }

  private Binding bindingOf(ValueName name) {
    int number = smallNumber(name.position() + 1, name.end());
    if (number >= numbered.length) {
      numbered = Arrays.copyOf(numbered, Math.max(number + 1, 2 * numbered.length));
    }
    Binding binding = number >= 0 ? numbered[number] : named.get(name.position(), name.end());
    if (binding == null) {
      binding = new Binding();
      if (number >= 0) {
        numbered[number] = binding;
      } else {
        named.put(name.position(), name.end(), binding);
      }
    }
    return binding;
  }

  /** Returns the number that a name spells, or -1. {@code %01} is another name than {@code %1}. */
  private int smallNumber(int from, int to) {
    byte[] bytes = lexer.bytes();
    if (!Names.isDigit(bytes[from]) || to - from > (bytes[from] == '0' ? 1 : MAX_DIGITS)) {
      return -1;
    }
    int number = 0;
    for (int i = from; i < to; i++) {
      number = number * 10 + bytes[i] - '0';
    }
    return number < numberLimit ? number : -1;
  }

  private String text(ValueName name) {
    return lexer.text(name.position(), name.end());
  }
}
