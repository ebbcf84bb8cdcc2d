package dev.opdef.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Optional;

/**
 * The SPIR-V instruction that declares a type.
 *
 * @param encoding the hand-written encoding; without one, that of the operands is generated
 */
public record TypeInstructionModel(
    int opcode, Optional<ClassName> encoding, List<TypeInstructionModel.Operand> operands) {
  /** How a value stands among the words. */
  public enum Form {
    TYPE_ID,
    CONSTANT_ID,
    LITERAL,
    /** As its storage says. */
    OWN,
    /** As its storage says, which is as ids of constants. */
    OWN_CONSTANT_IDS,
    /** Not at all, though its storage has the module keep it. */
    ELSEWHERE
  }

  /** A parameter, with the form of its value or of each of its elements. */
  public record Operand(ParameterModel parameter, Form form) {
    /** Returns whether it is a list, which takes all words that are left. */
    public boolean isList() {
      return parameter.kind().listElement().isPresent();
    }

    /** Returns the kind of its value, or of each element. */
    public KindModel single() {
      return parameter.kind().listElement().orElse(parameter.kind());
    }
  }
}
