package dev.opdef.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.opdef.processor.report.Place;
import java.util.List;
import java.util.Optional;

/**
 * An {@code @Evaluate} method, as it applies to one op.
 *
 * @param owner the class that declares it
 * @param doc its Javadoc, which is empty if it was compiled earlier
 * @param inputs what each of its parameters gets
 */
public record MeaningModel(
    ClassName owner,
    String method,
    boolean isStatic,
    String doc,
    List<MeaningModel.Input> inputs,
    MeaningModel.Answer answer,
    Place place) {

  /** How a primitive stands for a number. */
  public enum Scalar {
    BOOLEAN,
    INTEGER,
    SIGNED,
    UNSIGNED,
    FLOAT,
    BITS;

    /** Returns the sort of number that it suits, which is all that tells two methods apart. */
    public Scalar sort() {
      return this == SIGNED || this == UNSIGNED ? INTEGER : this;
    }
  }

  /** What a parameter gets. */
  public sealed interface Input {}

  /** An element of an operand: each in turn for a method on scalars, and else the only one. */
  public record Element(ValueModel operand, Scalar scalar) implements Input {}

  /** All integer elements of an operand member. */
  public record Longs(ValueModel operand) implements Input {}

  /** The data of an operand member, which must be of a class. */
  public record Whole(ValueModel operand, ClassName datum) implements Input {}

  /** The run. */
  public record Run() implements Input {}

  /** An attribute as its accessor gives it, or the number in it. */
  public record OfAttribute(AttributeModel attribute, TypeName type, boolean asNumber)
      implements Input {}

  /** The element type of an operand or result, or as an {@code int} its width. */
  public record OfValue(ValueModel value, TypeName type) implements Input {}

  /** What becomes of the returned value. */
  public sealed interface Answer {}

  /** It is one element of a result. */
  public record Lifted(ValueModel result, Scalar scalar) implements Answer {}

  /** It is all results, or where control goes. */
  public record Given() implements Answer {}

  /** There is none. */
  public record None() implements Answer {}

  /** Returns the result that a method on scalars computes. */
  public Optional<ValueModel> liftedResult() {
    return answer instanceof Lifted lifted ? Optional.of(lifted.result()) : Optional.empty();
  }

  /** Returns the inputs of one sort. */
  public <I extends Input> List<I> inputs(Class<I> sort) {
    return inputs.stream().filter(sort::isInstance).map(sort::cast).toList();
  }
}
