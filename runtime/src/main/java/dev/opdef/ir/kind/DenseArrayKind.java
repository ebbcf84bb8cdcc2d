package dev.opdef.ir.kind;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.ir.bytecode.FieldReader;
import dev.opdef.ir.bytecode.FieldWriter;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.ir.type.IntegerType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Stores a list of integers as a dense array, which formats spell in square brackets. */
abstract class DenseArrayKind<N extends Number> implements AttributeKind<List<N>> {
  private final IntegerType elementType;

  DenseArrayKind(IntegerType elementType) {
    this.elementType = elementType;
  }

  abstract N fromLong(long value);

  @Override
  public Attribute wrap(List<N> values) {
    long[] longs = new long[values.size()];
    for (int i = 0; i < longs.length; i++) {
      longs[i] = values.get(i).longValue();
    }
    return DenseArrayAttribute.ofIntegers(elementType, longs);
  }

  @Override
  public boolean holds(Attribute attribute) {
    return attribute instanceof DenseArrayAttribute array
        && array.elementType().equals(elementType);
  }

  @Override
  public List<N> unwrap(Attribute attribute) {
    DenseArrayAttribute array = (DenseArrayAttribute) attribute;
    List<N> values = new ArrayList<>(array.size());
    for (int i = 0; i < array.size(); i++) {
      values.add(fromLong(array.longAt(i)));
    }
    return Collections.unmodifiableList(values);
  }

  @Override
  public boolean startsAt(Parser parser) {
    return parser.at("[");
  }

  @Override
  public Attribute parse(Parser parser) {
    return DenseArrayAttribute.of(
        elementType, parser.list("[", "]", () -> parser.attribute(elementType)));
  }

  @Override
  public void print(Printer printer, Attribute attribute) {
    printer
        .text("[")
        .list(unwrap(attribute), value -> printer.integer(value.longValue()))
        .text("]");
  }

  @Override
  public String propertyForm() {
    return "[number]";
  }

  @Override
  public void writeProperty(FieldWriter out, Attribute attribute) {
    out.list(unwrap(attribute), value -> out.unsigned(value.longValue()));
  }

  @Override
  public Attribute readProperty(FieldReader in) {
    return DenseArrayAttribute.of(
        elementType, in.<Attribute>list(() -> IntegerAttribute.of(elementType, in.unsigned())));
  }

  static final class OfInts extends DenseArrayKind<Integer> {
    OfInts() {
      super(IntegerType.I32);
    }

    @Override
    Integer fromLong(long value) {
      return (int) value;
    }

    @Override
    public void writeLiteral(InstructionWriter out, Attribute attribute) {
      unwrap(attribute).forEach(out::word);
    }

    @Override
    public Attribute readLiteral(InstructionReader in) {
      List<Integer> words = new ArrayList<>();
      while (in.hasMore()) {
        words.add(in.word());
      }
      return wrap(words);
    }
  }

  static final class OfLongs extends DenseArrayKind<Long> {
    OfLongs() {
      super(IntegerType.I64);
    }

    @Override
    Long fromLong(long value) {
      return value;
    }
  }
}
