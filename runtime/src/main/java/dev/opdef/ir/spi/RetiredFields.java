package dev.opdef.ir.spi;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * The attributes from which generated code makes the record of a retired form.
 *
 * @hidden
 */
public final class RetiredFields {
  /** Leaves a constructor call, one of whose arguments there is no value for. */
  private static final class Absent extends RuntimeException {
    private static final long serialVersionUID = 1;

    Absent() {
      super(null, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
    }
  }

  private final Map<String, Attribute> given;
  private final BiConsumer<String, String> misfit;
  private final Set<String> read = new HashSet<>();

  /**
   * {@code misfit} is told the name of each attribute that cannot be read, and what was expected.
   */
  RetiredFields(Map<String, Attribute> given, BiConsumer<String, String> misfit) {
    this.given = given;
    this.misfit = misfit;
  }

  /** Returns the record, if there is a value for each component and a component for each field. */
  static <R> Optional<R> readAll(DictionaryAttribute all, Function<RetiredFields, R> reader) {
    RetiredFields fields = new RetiredFields(all.asMap(), (name, expected) -> {});
    return fields.make(reader).filter(made -> fields.read.size() == all.size());
  }

  <R> Optional<R> make(Function<RetiredFields, R> reader) {
    try {
      return Optional.of(reader.apply(this));
    } catch (Absent absent) {
      return Optional.empty();
    }
  }

  /** Returns an attribute without which the form does not apply. */
  public <J> J get(String name, Reading<J> reading) {
    return find(name, reading).orElseThrow(Absent::new);
  }

  /** Returns an attribute that may be absent. */
  public <J> Optional<J> find(String name, Reading<J> reading) {
    Attribute attribute = given.get(name);
    if (attribute == null) {
      return Optional.empty();
    }
    Optional<J> value = reading.reader().apply(attribute);
    value.ifPresentOrElse(found -> read.add(name), () -> misfit.accept(name, reading.expected()));
    return value;
  }
}
