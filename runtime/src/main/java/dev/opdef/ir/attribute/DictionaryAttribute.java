package dev.opdef.ir.attribute;

import dev.opdef.ir.internal.FixedList;
import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.Heights;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.spi.Nested;
import dev.opdef.ir.text.Text;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Attributes by name, sorted by the bytes of the names: {@code {axis = 1 : i32, flag}}. */
public final class DictionaryAttribute extends Nested implements Attribute {
  /** The dictionary with no entries. */
  public static final DictionaryAttribute EMPTY =
      new DictionaryAttribute(new String[0], new Attribute[0]);

  private final String[] names;
  private final Attribute[] values;
  private int hash;

  private DictionaryAttribute(String[] names, Attribute[] values) {
    super(Heights.wrapping(FixedList.wrap(values), null));
    this.names = names;
    this.values = values;
  }

  /** Returns the dictionary with the entries of a map. No name may be empty. */
  public static DictionaryAttribute of(Map<String, ? extends Attribute> entries) {
    if (entries.isEmpty()) {
      return EMPTY;
    }
    String[] names = entries.keySet().toArray(new String[0]);
    Arrays.sort(names, NameOrder.BY_BYTES);
    Attribute[] values = new Attribute[names.length];
    for (int i = 0; i < names.length; i++) {
      values[i] = Objects.requireNonNull(entries.get(names[i]));
      names[i] = checkName(names[i]);
      if (i > 0 && names[i].equals(names[i - 1])) {
        throw new IllegalArgumentException("two names have the bytes of '" + names[i] + "'");
      }
    }
    return new DictionaryAttribute(names, values);
  }

  private static String checkName(String name) {
    if (name.isEmpty()) {
      throw new IllegalArgumentException("expected valid attribute name");
    }
    return Utf8.normalized(name);
  }

  /** Returns the attribute of a name, if there is one. */
  public Optional<Attribute> get(String name) {
    int index = search(name);
    return index >= 0 ? Optional.of(values[index]) : Optional.empty();
  }

  /** Returns this dictionary with an entry added or replaced. */
  public DictionaryAttribute with(String name, Attribute value) {
    Objects.requireNonNull(value);
    String normal = checkName(name);
    int index = search(normal);
    if (index >= 0) {
      Attribute[] replaced = values.clone();
      replaced[index] = value;
      return new DictionaryAttribute(names, replaced);
    }
    return new DictionaryAttribute(insert(names, ~index, normal), insert(values, ~index, value));
  }

  /** Returns this dictionary with no entry of that name. */
  public DictionaryAttribute without(String name) {
    int index = search(name);
    if (index < 0) {
      return this;
    }
    return size() == 1
        ? EMPTY
        : new DictionaryAttribute(remove(names, index), remove(values, index));
  }

  /** Returns whether there are no entries. */
  public boolean isEmpty() {
    return names.length == 0;
  }

  /** Returns the number of entries. */
  public int size() {
    return names.length;
  }

  /** Returns the name of an entry, counted in sorted order. */
  public String nameAt(int index) {
    return names[index];
  }

  /** Returns the attribute of an entry, counted in sorted order. */
  public Attribute valueAt(int index) {
    return values[index];
  }

  /** Returns the entries as an unmodifiable map, in sorted order. */
  public Map<String, Attribute> asMap() {
    Map<String, Attribute> map = new LinkedHashMap<>();
    for (int i = 0; i < names.length; i++) {
      map.put(names[i], values[i]);
    }
    return Collections.unmodifiableMap(map);
  }

  private int search(String name) {
    return Arrays.binarySearch(names, name, NameOrder.BY_BYTES);
  }

  private static <T> T[] insert(T[] array, int index, T element) {
    T[] longer = Arrays.copyOf(array, array.length + 1);
    System.arraycopy(array, index, longer, index + 1, array.length - index);
    longer[index] = element;
    return longer;
  }

  private static <T> T[] remove(T[] array, int index) {
    T[] shorter = Arrays.copyOf(array, array.length - 1);
    System.arraycopy(array, index + 1, shorter, index, shorter.length - index);
    return shorter;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof DictionaryAttribute that
            && Arrays.equals(names, that.names)
            && Arrays.equals(values, that.values));
  }

  @Override
  public int hashCode() {
    if (hash == 0) {
      hash = Hashes.ofValues(Arrays.asList(names), Arrays.asList(values));
    }
    return hash;
  }

  @Override
  public String toString() {
    return Text.of(this);
  }

  /** A class rather than a lambda, which would cost start-up time. */
  private enum NameOrder implements Comparator<String> {
    BY_BYTES;

    @Override
    public int compare(String left, String right) {
      return Utf8.compare(left, right);
    }
  }
}
