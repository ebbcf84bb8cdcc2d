package dev.opdef.processor.model;

import java.util.List;

/**
 * One declared type or attribute.
 *
 * @param isType whether it is a type, not an attribute
 */
public record ParameterizedModel(
    Declaration declaration,
    Namespace dialect,
    boolean isType,
    String mnemonic,
    List<String> formerNames,
    List<ParameterModel> parameters,
    SyntaxModel syntax,
    List<VerifierModel> verifiers) {
  /** Returns the name as text spells it, such as {@code !toy.box}. */
  public String name() {
    return (isType ? "!" : "#") + dialect.prefix() + "." + mnemonic;
  }
}
