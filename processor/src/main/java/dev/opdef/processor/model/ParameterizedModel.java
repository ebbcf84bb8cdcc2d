package dev.opdef.processor.model;

import com.palantir.javapoet.ClassName;
import dev.opdef.processor.format.FormatElement;
import java.util.List;
import java.util.Optional;

/**
 * One declared type or attribute.
 *
 * @param isType whether it is a type, not an attribute
 * @param alias what the names of its values' aliases start with
 * @param families the interfaces that it extends, the most general first
 */
public record ParameterizedModel(
    Declaration declaration,
    Namespace dialect,
    boolean isType,
    String mnemonic,
    List<String> formerNames,
    Optional<String> alias,
    List<ParameterModel> parameters,
    SyntaxModel syntax,
    Optional<CompactModel> compact,
    Optional<TypeInstructionModel> instruction,
    List<VerifierModel> verifiers,
    List<TraitModel> traits,
    Notes notes,
    List<ClassName> families) {
  /** Returns the parameter that is written after the attribute and a colon, not in its format. */
  public Optional<ParameterModel> selfType() {
    return syntax instanceof SyntaxModel.Formatted format
        ? selfType(families, parameters, format.elements())
        : Optional.empty();
  }

  /** Returns the type of a typed attribute, if the format leaves it to the text that follows. */
  public static Optional<ParameterModel> selfType(
      List<ClassName> families,
      List<? extends MemberModel> parameters,
      List<FormatElement> format) {
    if (!families.contains(Ir.TYPED_ATTRIBUTE)) {
      return Optional.empty();
    }
    return parameters.stream()
        .map(ParameterModel.class::cast)
        .filter(each -> each.accessor().method().equals("type"))
        .filter(each -> each.kind() instanceof KindModel.OfType)
        .filter(each -> !FormatElement.binds(format, each))
        .findFirst();
  }

  /** Returns whether its body may leave out its type, as hand-written syntax is free to. */
  public boolean maySpellTypeApart() {
    return syntax instanceof SyntaxModel.HandWritten
        ? families.contains(Ir.TYPED_ATTRIBUTE)
        : selfType().isPresent();
  }

  /** Returns the name as text spells it, such as {@code !toy.box}. */
  public String name() {
    return (isType ? "!" : "#") + dialect.prefix() + "." + mnemonic;
  }
}
