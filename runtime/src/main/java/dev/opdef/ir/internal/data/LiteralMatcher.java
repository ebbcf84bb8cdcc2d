package dev.opdef.ir.internal.data;

import dev.opdef.ir.Context;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Holds data to the text that states them. */
public final class LiteralMatcher {
  private LiteralMatcher() {}

  /**
   * Returns whether a datum differs from a text, with where it does if there is more to say. The
   * text is a literal, a constant, or what the datum prints.
   *
   * @throws IllegalArgumentException if the text is no value of the type
   */
  public static Optional<String> difference(String text, Datum datum, Type type, Context context) {
    Contents found = Contents.of(datum, type);
    if (text.equals(datum.toString())) {
      return Optional.empty();
    } else if (found instanceof Contents.Opaque opaque) {
      return differsUnless(text.equals(opaque.value().toString()));
    }
    Optional<Literal> literal = Literal.parse(text);
    return literal.isPresent()
        ? difference(literal.get(), found, type)
        : differsUnless(found.equals(Contents.of(LiteralReader.attribute(text, context))));
  }

  private static Optional<String> difference(Literal literal, Contents found, Type type) {
    if (found instanceof Contents.Numbers numbers) {
      Tensor tensor = numbers.tensor();
      Type builtin = LiteralReader.spelling(type);
      boolean sizesAreOpen = builtin instanceof ShapedType shaped && !shaped.shape().isStatic();
      boolean givesSizes = sizesAreOpen && tensor.size() > 0 && literal instanceof Literal.Row;
      return difference(Grid.of(literal, givesSizes ? Shape.UNRANKED : tensor.shape()), tensor);
    }
    if (!(found instanceof Contents.Parts whole)) {
      return Optional.of("");
    }
    List<Contents> parts = whole.parts();
    List<Literal> items =
        literal instanceof Literal.Row row
            ? row.items()
            : Collections.nCopies(parts.size(), literal);
    if (items.size() != parts.size()) {
      return Optional.of("it has " + parts.size() + " parts, and not " + items.size());
    }
    return IntStream.range(0, parts.size())
        .mapToObj(
            i ->
                difference(items.get(i), parts.get(i), Contents.partOf(type, i))
                    .map(detail -> ("part #" + i + " differs: " + detail).replaceFirst(": $", "")))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private static Optional<String> difference(Grid stated, Tensor tensor) {
    if (!stated.shape().equals(tensor.shape())) {
      return Optional.of(
          "its shape is "
              + Arrays.toString(tensor.shape().toArray())
              + ", and not "
              + Arrays.toString(stated.shape().toArray()));
    }
    int count = tensor.isSplat() ? Math.min(stated.words().size(), tensor.size()) : tensor.size();
    for (int i = 0; i < count; i++) {
      if (!stated.word(i).describes(tensor, i)) {
        return Optional.of(
            tensor.rank() == 0
                ? ""
                : "element %s is %s, and not %s"
                    .formatted(
                        Descriptions.index(tensor.shape(), i),
                        Descriptions.element(tensor, i),
                        stated.word(i)));
      }
    }
    return Optional.empty();
  }

  private static Optional<String> differsUnless(boolean agree) {
    return agree ? Optional.empty() : Optional.of("");
  }
}
