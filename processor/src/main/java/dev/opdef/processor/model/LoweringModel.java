package dev.opdef.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import javax.lang.model.element.TypeElement;

/**
 * One {@code @Lowering} method.
 *
 * @param declarer the conversion, or the interface of it that has the method
 * @param root the op or family that it lowers
 * @param inputs what its parameters after the first take
 */
public record LoweringModel(
    ClassName declarer,
    String method,
    boolean isStatic,
    String doc,
    Argument.OpRef root,
    List<Input> inputs,
    Answer answer) {
  /** What the method returns. */
  public enum Answer {
    NOTHING,
    REPLACEMENT,
    OPTIONAL_REPLACEMENT
  }

  /** What a parameter takes. */
  public sealed interface Input {}

  /** One of the runtime's helpers. */
  public enum Helper implements Input {
    BUILDER,
    CONVERTER,
    DIAGNOSTICS
  }

  /** A dialect's builder. */
  public record DialectBuilder(ClassName type) implements Input {}

  /** A class to generate, which gives the values of an op or a family in their new types. */
  public record AdaptorModel(
      ClassName type,
      ClassName op,
      List<ValueModel> operands,
      List<ValueModel> results,
      TypeElement origin)
      implements Input {}

  /** Returns the name that diagnostics give it. */
  public String name() {
    return declarer.simpleName() + "." + method;
  }

  /** Returns whether it may leave its op to another. */
  public boolean mayDecline() {
    return answer == Answer.OPTIONAL_REPLACEMENT || inputs.contains(Helper.DIAGNOSTICS);
  }
}
